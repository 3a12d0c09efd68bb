/// The workloads, written in F#.
module Hand

open System
open System.Collections.Generic
open System.Linq
open System.Text
open System.Text.Json
open System.Text.RegularExpressions

let hashing size =
    let mutable state = 88172645u
    let mutable hash = 0x811C9DC5u
    for i in 0 .. size * 1000 - 1 do
        state <- state ^^^ (state <<< 13)
        state <- state ^^^ (state >>> 17)
        state <- state ^^^ (state <<< 5)
        hash <- (hash ^^^ (state &&& 255u)) * 16777619u
        if i % 7 = 0 then hash <- hash + uint32 (i / 7)
    int hash

let floats size =
    let mutable checksum = 0
    for ball in 0 .. size - 1 do
        let mutable x = 0.0
        let mutable y = 1.0 + float (ball % 50) * 0.25
        let mutable vx = float (3 + ball % 7)
        let mutable vy = 0.0
        for _ in 1 .. 1000 do
            let drag = 0.002 * sqrt (vx * vx + vy * vy)
            vx <- vx - drag * vx * 0.01
            vy <- vy - (9.81 + drag * vy) * 0.01
            x <- x + vx * 0.01
            y <- y + vy * 0.01
            if y < 0.0 then
                y <- -y
                vy <- -vy * 0.9
            if x > 10.0 || x < 0.0 then vx <- -vx
        checksum <- (checksum + int ((x + y + 1.0) * 1000.0)) % 1000003
    checksum

type private Account = { mutable Balance: int; mutable Transfers: int }

let private send source target amount =
    let isCovered = source.Balance >= amount
    if isCovered then
        source.Balance <- source.Balance - amount
        target.Balance <- target.Balance + amount
        source.Transfers <- source.Transfers + 1
    isCovered

let objects size =
    let accounts = Array.init 64 (fun i -> { Balance = 500 + i; Transfers = 0 })
    let mutable refused = 0
    let mutable seed = 1
    for _ in 1 .. size * 1000 do
        seed <- seed * 75 % 65537
        if not (send accounts[seed &&& 63] accounts[(seed >>> 6) &&& 63] (seed &&& 127)) then
            refused <- refused + 1
    accounts |> Array.fold (fun sum each -> (sum * 31 + each.Balance + each.Transfers) % 1000003) refused

type private Term =
    | Constant of int
    | Unknown
    | Sum of Term * Term
    | Product of Term * Term

let rec private evaluate x term =
    match term with
    | Constant value -> value
    | Unknown -> x
    | Sum(left, right) -> (evaluate x left + evaluate x right) &&& 0x7FFF
    | Product(left, right) -> (evaluate x left * evaluate x right + 1) &&& 0x7FFF

let rec private grow depth seed =
    if depth = 0 then
        if (seed &&& 2) = 0 then Unknown else Constant seed
    else
        let left = grow (depth - 1) ((seed * 5 + 1) &&& 1023)
        let right = grow (depth - 1) ((seed * 3 + 2) &&& 1023)
        if (seed &&& 1) = 0 then Sum(left, right) else Product(left, right)

let dispatch size =
    let mutable checksum = 0
    for i in 0 .. size - 1 do
        let term = grow 6 (i &&& 1023)
        for x in 0 .. 7 do
            checksum <- (checksum + evaluate x term) % 1000003
    checksum

let private escape (text: string) =
    let escaped = StringBuilder()
    let mutable start = 0
    for i in 0 .. text.Length - 1 do
        if text[i] = '<' || text[i] = '&' then
            escaped.Append(text, start, i - start).Append(if text[i] = '<' then "&lt;" else "&amp;") |> ignore
            start <- i + 1
    escaped.Append(text, start, text.Length - start).ToString()

let strings size =
    let mutable checksum = 0
    for round in 0 .. size - 1 do
        let page = StringBuilder()
        for i in 0 .. 19 do
            page.Append("<li>café ").Append(round + i).Append(" & crème brûlée</li> ") |> ignore
        let mutable words = 0
        for rune in (escape (page.ToString())).EnumerateRunes() do
            if rune.Value = int ' ' then words <- words + 1
            checksum <- (checksum * 31 + rune.Value) &&& 0xFFFFF
        checksum <- checksum + words
    checksum

let inline private valueOr fallback key (map: Dictionary<_, _>) =
    match map.TryGetValue key with
    | true, value -> value
    | _ -> fallback

let maps size =
    let words = Array.init 1024 (fun i -> "word" + string (i * 7))
    let counts = Dictionary<string, int>()
    let lastSeen = Dictionary<int, int>()
    let mutable checksum = 0
    let mutable seed = 1
    for i in 0 .. size * 500 - 1 do
        seed <- seed * 75 % 65537
        let word = words[seed &&& 1023]
        counts[word] <- valueOr 0 word counts + 1
        let key = seed &&& 8191
        checksum <- (checksum + i - valueOr i key lastSeen) % 1000003
        lastSeen[key] <- i
    checksum + counts.Count + valueOr 0 "word7" counts

type private Entry = { Score: int; Id: int }

let sorting size =
    let mutable checksum = 0
    let mutable seed = 1
    for round in 0 .. size - 1 do
        let entries = ResizeArray()
        for id in 0 .. 199 do
            seed <- seed * 75 % 65537
            entries.Add { Score = seed &&& 1023; Id = id }
        let floor = round &&& 127
        // Array.sortBy is not stable.
        for entry in entries.Where(fun entry -> entry.Score >= floor).OrderByDescending(fun entry -> entry.Score) do
            checksum <- (checksum * 31 + entry.Id) % 1000003
    checksum

let rec private digitsFrom (line: string) index value =
    if index = line.Length then ValueSome value
    elif Char.IsAsciiDigit line[index] then digitsFrom line (index + 1) (value * 10 + int line[index] - int '0')
    else ValueNone

let private parseSetting (line: string) =
    let start = line.IndexOf '=' + 1
    if start = 0 || start = line.Length then ValueNone else digitsFrom line start 0

let parsing size =
    let lines = [| "width=1280"; "height=720"; "depth"; "rate=60"; "gamma=2.2"; "level=9"; "name="; "seed=123456" |]
    let mutable checksum = 0
    for _ in 1 .. size * 25 do
        for line in lines do
            checksum <- (checksum + defaultValueArg (parseSetting line) 1) % 1000003
    checksum

let private collatz start =
    seq {
        let mutable n = start
        while n <> 1 do
            yield n
            n <- if (n &&& 1) = 0 then n >>> 1 else 3 * n + 1
    }

let private odd (source: seq<int>) = seq { for item in source do if (item &&& 1) = 1 then yield item }

let generators size =
    let mutable checksum = 0
    for i in 0 .. size * 5 - 1 do
        for item in odd (collatz (2 + i % 10000)) do
            checksum <- (checksum + item) % 1000003
    checksum

let json size =
    let item i = sprintf """{"id": %d, "name": "item\n%d", "tags": [true, null, 1.5]}""" (i * 37) i
    let text = "[" + String.Join(", ", Seq.init 20 item) + "]"
    let mutable checksum = 0
    for _ in 1 .. size do
        use document = JsonDocument.Parse text
        let mutable total = 0
        for each in document.RootElement.EnumerateArray() do
            total <- total + each.GetProperty("id").GetInt32()
        checksum <- (checksum + total) % 1000003
    checksum

let regex size =
    let pattern = Regex(@"\d+-\d+-\d+ (WARN|ERROR) \w+", RegexOptions.ECMAScript)
    let lines =
        [|
            "node-7 2024-03-15 INFO started in 35 ms"
            "node-7 2024-03-15 WARN disk is nearly full"
            "a line without any date in it at all"
            "node-12 2024-03-16 ERROR timeout after 30 s"
        |]
    let mutable found = 0
    for _ in 1 .. size * 5 do
        for line in lines do
            if pattern.IsMatch line then found <- found + 1
    found
