(* Records, wrappers, partial application, and the prelude. *)

type meters = Meters of float
type 'a labelled = { label : string; content : 'a }
type point = { x : float; y : float }

let distance { x; y } other =
  let dx = x - other.x in
  let dy = y - other.y in
  Meters (sqrt (dx * dx + dy * dy))

let origin = { x = 0.0; y = 0.0 }
let show_length (Meters amount) = string_of_float amount ^ " m"
let relabel label item = { item with label }
let show write item = item.label ^ ": " ^ write item.content
let compose f g value = f (g value)

let () =
  let corner = { label = "corner"; content = { y = 4.0; x = -3.0 } } in
  print (show (compose show_length (distance origin)) corner);
  print (show string_of_int (relabel "answer" { label = ""; content = 42 }))

let () =
  let twice f value = f (f value) in
  let add a b = a + b in
  print (twice (fun text -> text ^ "!") "hello");
  print (string_of_int (twice twice (add 3) 0))

let () =
  let words = split " " "pack my box with five dozen liquor jugs" in
  let by_length a b = compare_int (string_length a) (string_length b) in
  words |> sort by_length |> join " " |> print;
  words |> filter (fun word -> word < "m") |> map (fun word -> chars word |> rev |> join "") |> join "," |> print;
  print (string_of_int (words |> map string_length |> sum));
  match find (fun word -> string_length word > 4) words, slice words 1 3 with
  | Some word, [first; second] -> print (join "/" [word; first; second])
  | _ -> print "none"
