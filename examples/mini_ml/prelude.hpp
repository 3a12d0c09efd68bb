// What every program starts with. What it does not use is not translated.
#pragma once

namespace mini_ml {

inline constexpr char const* prelude = R"ml(
type 'a option = None | Some of 'a

external print : string -> unit = "log"
external not : bool -> bool = "boolean_not"
external min : int -> int -> int = "int32_min"
external max : int -> int -> int = "int32_max"
external compare_int : int -> int -> int = "int32_compare"
external compare_string : string -> string -> int = "string_compare"
external float : int -> float = "int32_to_float64"
external truncate : float -> int = "float64_to_int32"
external sqrt : float -> float = "float64_sqrt"
external string_of_int : int -> string = "int32_to_string"
external string_of_float : float -> string = "float64_to_string"
external string_of_bool : bool -> string = "boolean_to_string"

external length : 'a list -> int = "list_length"
external nth : 'a list -> int -> 'a = "list_get"
external slice : 'a list -> int -> int -> 'a list = "list_slice"
external list_map : 'a list -> ('a -> 'b) -> 'b list = "list_map"
external list_filter : 'a list -> ('a -> bool) -> 'a list = "list_filter"
external list_fold : 'a list -> 'b -> int -> ('b -> 'a -> 'b) -> 'b = "list_reduce_from"
external list_sort : 'a list -> ('a -> 'a -> int) -> 'a list = "list_sorted"
external list_join : 'a list -> string -> ('a -> string) -> string = "list_join"
external string_split : string -> string -> string list = "string_split"

external buffer_of : 'a list -> 'a buffer = "list_to_builder"
external buffer_add : 'a buffer -> 'a -> unit = "list_builder_add"
external buffer_add_all : 'a buffer -> 'a list -> unit = "list_builder_add_all"
external buffer_reverse : 'a buffer -> unit = "list_builder_reverse"
external contents : 'a buffer -> 'a list = "list_to_list"

let fst (first, _) = first
let snd (_, second) = second
let map f items = list_map items f
let filter keeps items = list_filter items keeps
let fold f start items = list_fold items start 0 f
let sort compare items = list_sort items compare
let iter f items = fold (fun () item -> f item) () items
let sum items = fold (fun total item -> total + item) 0 items
let append front back = let all = buffer_of front in buffer_add_all all back; contents all
let cons first rest = [first] @ rest
let rev items = let all = buffer_of items in buffer_reverse all; contents all

let range from limit =
  let all = buffer_of [] in
  let rec fill n = if n < limit then (buffer_add all n; fill (n + 1)) in
  fill from; contents all

let find fits items =
  let rec from index =
    if index = length items then None else if fits (nth items index) then Some (nth items index) else from (index + 1) in
  from 0

let join separator texts = list_join texts separator (fun text -> text)
let split separator text = string_split text separator
let chars text = if text = "" then [] else split "" text
let string_length text = length (chars text)
)ml";

}  // namespace mini_ml
