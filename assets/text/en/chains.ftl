### Chains, and the patterns of several parts. The arguments are as in hints.ftl, and also:
###   $cells: one or more places, prepositions included.
###   $lead: hint-then, hint-by or hint-second-case. The sentence goes on from it.

## Places. $rows and $columns are lists: "2 and 7".

hint-at-columns = at row { $row }, columns { $columns }
hint-at-rows = at rows { $rows }, column { $column }

## The lines of a chain. $labels names earlier lines: "(a) and (c)".

hint-then = Then
hint-by = By { $labels },
hint-second-case = In the second case
hint-link-digit = { $lead } the cell { $cell } loses { $lost } and must be { $digit }.
hint-link-place = { $lead } { $digit } { $house } can only go { $cell }.
hint-link-no-digit = { $lead } nothing is left for the cell { $cell }.
hint-link-no-place = { $lead } { $digit } has no place left { $house }.
# $reason: the name of a rule or of a technique.
hint-link-not = { $lead } { $digit } cannot go { $cell } ({ $reason }).
hint-clash-earlier = But we have put { $digit } { $cell } already.
hint-chain-ends = So { $digit } goes { $cell }, or else that holds.
# $count: the notes that the drawing crosses out.
hint-every-case-removes = { $count ->
    [one] Each case rules out the crossed-out note.
   *[other] Each case rules out the crossed-out notes.
}
hint-every-case-places = In each case, { $digit } goes { $cell }.
# A closed part of a long proof. $count: its lines, at least 3.
hint-part = { $holds ->
    [false] { $count } steps show that { $digit } cannot go { $cell }.
   *[true] { $count } steps show that { $digit } goes { $cell }.
}
hint-open = Open
hint-close = Close

## Links between groups of cells. $digits is joined by "and", and $all by "or".

hint-look-w-wing = The two marked cells can only be { $all }. Could both be { $digit }?
hint-look-sets = The marked cells have one note more than they need. What if they lost one?
hint-either-place = Either { $digit } { $house } goes { $from }, or { $to }.
hint-either-digit = The cell { $cell } is either { $first } or { $second }.
hint-either-set = The cells { $cells } either take { $digits }, or one is { $link }.
hint-link-set = { $lead } the cells { $cells } lose { $lost } and must take { $digits }.
hint-loop = That rules out the first case and closes a loop, which runs one way round or the other.

## Fish with fins or boxes. $count: the fins.

hint-fins = { $count ->
    [one] The cell { $cells } is a fin.
   *[other] The cells { $cells } are fins.
} Every other place for { $digit } { $lines } lies { $crossing }.
hint-fin-or-fish = Either a fin is { $digit }, or those places use it up there.
hint-odd-fish = Every place for { $digit } { $lines } lies { $crossing }. Those places use it up there, which rules out what is crossed out.

## Colouring. $team is 1 or 3, and $other the next number.

hint-look-colouring = Where has { $digit } just two places? Colour them in turn.
hint-teams = There are two places each for { $digit } { $lines }. So it fills either team { $team } or team { $other }.
hint-team = Team { $team } is { $cells }.
hint-team-wraps = The cells { $cells } cannot both be { $digit }, so team 1 is wrong.
hint-teams-clash = The cells { $cells } cannot both be { $digit }, so team 2 or team 4 is right.
hint-team-cornered = Teams 3 and 4 each rule out a cell of team 1, so team 1 is wrong.

## Sue de Coq

hint-look-crossing = The marked cells lie { $house } and { $cover }. Which other cells there need their notes?
hint-crossing = The cells { $cells } can be { $all }, with { $count } to spare.
hint-crossing-share = At least { $count } of those must go { $cells }, where only { $all } fits.
hint-crossing-end = None is left over, so these cells use up { $digits } { $house }, and { $others } { $cover }.

## Hidden and avoidable rectangles

hint-none-given = None of the marked cells is a given.
hint-escape-corner = If the cell { $cell } were { $removed }, its row and column would need { $digit } in the next corners. The last corner would be { $removed } too.
