<!DOCTYPE ksudoku>
<ksudoku>
 <game had-help="0" msecs-elapsed="0">
  <puzzle>
   <graph order="4" type="custom" specific-type="KillerSudoku" name="KillerSudoku_4x4" sizeX="4" sizeY="4" sizeZ="1">
    <sudokugroups at="0" withblocks="1"/>
    <cage operator="4" value="8" size="3"> 0 4 1 </cage>
    <cage operator="4" value="9" size="3"> 8 12 13 </cage>
    <cage operator="4" value="9" size="3"> 5 6 10 </cage>
    <cage operator="0" value="1" size="1"> 9 </cage>
    <cage operator="4" value="5" size="2"> 2 3 </cage>
    <cage operator="4" value="3" size="2"> 14 15 </cage>
    <cage operator="4" value="5" size="2"> 7 11 </cage>
   </graph>
   <values>________________</values>
  </puzzle>
 </game>
</ksudoku>
