import AcetateCommand
import Foundation

Console.reserveStandardStreams()
Interruption.install()
exit(Program.acetate.run(Array(CommandLine.arguments.dropFirst()), console: .standard))
