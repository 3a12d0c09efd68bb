let echo (text: string) (times: int) = String.replicate times text

type Tally(start: int) =
    let mutable sum = start
    member _.Add(amount: int) = sum <- sum + amount
    member _.Total() = sum
