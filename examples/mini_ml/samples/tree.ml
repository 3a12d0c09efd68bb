(* A red-black tree as a map, generic in its keys and values. *)

type colour = Red | Black
type ('k, 'v) tree =
  | Leaf
  | Node of colour: colour * left: ('k, 'v) tree * entry: ('k * 'v) * right: ('k, 'v) tree

let empty = Leaf

let rotated a x b y c z d = Node (Red, Node (Black, a, x, b), y, Node (Black, c, z, d))

let balance colour left entry right =
  match colour, left, right with
  | Black, Node (Red, Node (Red, a, x, b), y, c), d -> rotated a x b y c entry d
  | Black, Node (Red, a, x, Node (Red, b, y, c)), d -> rotated a x b y c entry d
  | Black, a, Node (Red, Node (Red, b, y, c), z, d) -> rotated a entry b y c z d
  | Black, a, Node (Red, b, y, Node (Red, c, z, d)) -> rotated a entry b y c z d
  | _ -> Node (colour, left, entry, right)

let insert compare tree (key, value) =
  let rec into tree =
    match tree with
    | Leaf -> Node (Red, Leaf, (key, value), Leaf)
    | Node (colour, left, ((other, _) as entry), right) ->
      let order = compare key other in
      if order < 0 then balance colour (into left) entry right
      else if order > 0 then balance colour left entry (into right)
      else Node (colour, left, (key, value), right)
  in
  match into tree with
  | Node (_, left, entry, right) -> Node (Black, left, entry, right)
  | Leaf -> Leaf

let rec lookup compare key tree =
  match tree with
  | Leaf -> None
  | Node (_, left, (other, _), _) when compare key other < 0 -> lookup compare key left
  | Node (_, _, (other, _), right) when compare key other > 0 -> lookup compare key right
  | Node (_, _, (_, value), _) -> Some value

let rec height tree =
  match tree with
  | Leaf -> 0
  | Node (_, left, _, right) -> 1 + max (height left) (height right)

let rec entries tree =
  match tree with
  | Leaf -> []
  | Node (_, left, entry, right) -> entries left @ entry :: entries right

let describe found = match found with Some n -> string_of_int n | None -> "absent"

let squares = range 0 1000 |> map (fun n -> n, n * n) |> fold (insert compare_int) empty

let () =
  print ("entries: " ^ string_of_int (length (entries squares)));
  print ("balanced: " ^ string_of_bool (height squares >= 10 && height squares <= 19));
  [0; 31; 999; 1000] |> iter (fun key -> print (describe (lookup compare_int key squares)))

let count tree word =
  let before = match lookup compare_string word tree with Some n -> n | None -> 0 in
  insert compare_string tree (word, before + 1)

let () =
  split " " "the cat saw the dog and the dog saw the bird"
  |> fold count empty
  |> entries
  |> map (fun (word, n) -> word ^ "=" ^ string_of_int n)
  |> join " "
  |> print
