(* Simplifies, prints and evaluates expressions that have variables and functions. *)

type operator = Add | Multiply | Divide

type expression =
  | Number of int
  | Variable of string
  | Binary of operator: operator * left: expression * right: expression
  | Function of parameter: string * body: expression
  | Call of callee: expression * argument: expression

type value = Integer of int | Closure of parameter: string * body: expression * scope: (string * value) list

type 'a result = Fine of 'a | Problem of string

let and_then next result = match result with Fine value -> next value | Problem text -> Problem text

let rec lookup name scope =
  match scope with
  | [] -> Problem ("unknown " ^ name)
  | (key, value) :: _ when key = name -> Fine value
  | _ :: rest -> lookup name rest

let operate operator left right =
  match operator, left, right with
  | Divide, _, Integer 0 -> Problem "division by zero"
  | Add, Integer a, Integer b -> Fine (Integer (a + b))
  | Multiply, Integer a, Integer b -> Fine (Integer (a * b))
  | Divide, Integer a, Integer b -> Fine (Integer (a / b))
  | (_, Closure _, _) | (_, _, Closure _) -> Problem "not a number"

let rec evaluate scope expression =
  match expression with
  | Number n -> Fine (Integer n)
  | Variable name -> lookup name scope
  | Function (parameter, body) -> Fine (Closure (parameter, body, scope))
  | Binary (operator, left, right) ->
    evaluate scope left |> and_then (fun a -> evaluate scope right |> and_then (operate operator a))
  | Call (callee, argument) ->
    match evaluate scope callee, evaluate scope argument with
    | Fine (Closure (parameter, body, outer)), Fine value -> evaluate ((parameter, value) :: outer) body
    | Fine (Integer _), _ -> Problem "not a function"
    | Problem text, _ -> Problem text
    | _, Problem text -> Problem text

let rec simplify expression =
  match expression with
  | Binary (operator, left, right) ->
    (match operator, simplify left, simplify right with
     | Add, Number 0, other -> other
     | Add, other, Number 0 -> other
     | Multiply, Number 1, other -> other
     | (Multiply | Divide), other, Number 1 -> other
     | _, a, b -> Binary (operator, a, b))
  | Function (parameter, body) -> Function (parameter, simplify body)
  | Call (callee, argument) -> Call (simplify callee, simplify argument)
  | Number _ | Variable _ -> expression

let rec show expression =
  match expression with
  | Number n -> string_of_int n
  | Variable name -> name
  | Binary (operator, left, right) ->
    let sign = match operator with Add -> " + " | Multiply -> " * " | Divide -> " / " in
    "(" ^ show left ^ sign ^ show right ^ ")"
  | Function (parameter, body) -> "(fun " ^ parameter ^ " -> " ^ show body ^ ")"
  | Call (callee, argument) -> show callee ^ "(" ^ show argument ^ ")"

let report expression =
  let answer =
    match evaluate [("ten", Integer 10)] expression with
    | Fine (Integer n) -> string_of_int n
    | Fine (Closure (parameter, _, _)) -> "a function of " ^ parameter
    | Problem text -> "error: " ^ text
  in
  print (show (simplify expression) ^ " = " ^ answer)

let x = Variable "x"
let adder = Function ("x", Function ("y", Binary (Add, x, Binary (Multiply, Variable "y", Number 1))))

let () =
  iter report [
    Binary (Multiply, Binary (Add, Number 0, Variable "ten"), Number (-4));
    Call (adder, Number 2);
    Call (Call (adder, Number 2), Number 40);
    Binary (Divide, Number 7, Binary (Add, Number 0, Number 0));
    Binary (Add, adder, Number 1);
    Call (Number 1, x);
    Call (adder, x);
  ]
