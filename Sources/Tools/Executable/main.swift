import AcetateCommand
import Foundation

Console.reserveStandardStreams()
Interruption.install()
exit(Program.acetate.runCommandLine(console: .standard))
