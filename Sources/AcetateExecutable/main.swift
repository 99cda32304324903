import AcetateCommand
import Foundation

exit(Program.acetate.run(Array(CommandLine.arguments.dropFirst()), console: .standard))
