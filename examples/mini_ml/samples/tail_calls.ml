(* Recursion in tail position uses no stack. *)

let rec total n sum = if n = 0 then sum else total (n - 1) (sum + n mod 7)

let () = print (string_of_int (total 10000000 0))

let rec is_even n = n = 0 || is_odd (n - 1)
and is_odd n = n <> 0 && is_even (n - 1)

let () = print (string_of_bool (is_even 1000001))

let repeat times step start =
  let rec from turn value = if turn = times then value else step value |> from (turn + 1) in
  from 0 start

let () =
  let (a, b) = repeat 100000 (fun (a, b) -> b, (a + b) mod 1000) (0, 1) in
  print (string_of_int a ^ " " ^ string_of_int b)
