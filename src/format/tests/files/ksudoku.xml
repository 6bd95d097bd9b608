<!DOCTYPE ksudoku>
<ksudoku>
 <game>
  <puzzle>
   <graph type="sudoku" specific-type="Plain" order="9"/>
   <values>_f__i_c__ih___cd_____jed_______heb__g_______h__eif_______bgf_____fd___hg__i_j__b_</values>
  </puzzle>
 </game>
</ksudoku>
