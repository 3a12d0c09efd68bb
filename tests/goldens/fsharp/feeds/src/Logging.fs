/// Where this library's `console.log` writes: by default, to the trace listeners.
module Feeds.Logging

open TemperLang.Core

let internal consoles = LibraryLogging()

let private console = consoles.Console("Feeds")

/// Sends later lines to the factory's consoles. It may be called once.
let init (factory: ILoggingConsoleFactory) : unit = consoles.Init(factory)

let internal log (message: string) : unit = console.Log(message)
