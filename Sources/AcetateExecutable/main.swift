import AcetateCommand
import Foundation

Interruption.install()
exit(Program.acetate.run(Array(CommandLine.arguments.dropFirst()), console: .standard))
