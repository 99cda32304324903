import AcetateDevice
import AcetateToolchain
import Foundation

extension Subcommand {
    static let build: Subcommand = package(
        "build", summary: "Build a Swift package that was written for iOS, as it is.", options: [],
        examples: ["", "-c release --exclude 'Legacy/*'"])

    static let test: Subcommand = package(
        "test", summary: "Run the tests of such a package on a simulated device.",
        options: simulatorOptions + [
            OptionSyntax(
                name: "linux-references",
                help: "Hide the reference pictures from iOS, so that Linux's own are recorded.")
        ],
        examples: ["", "--repeatable-time --device iphone-se --filter SpinnerTests"])

    static let run: Subcommand = package(
        "run", summary: "Run an app or a program of such a package.", options: simulatorOptions,
        examples: ["--device ipad MyApp"])

    private static let simulatorOptions: [OptionSyntax] = [
        OptionSyntax(
            name: "device", placeholder: "NAME",
            help: "The screen, such as iphone-se, ipad or 320x480@2. The default is \(SimulatedDevice.standard.name).",
            completion: .words(ScreenModel.all.map(\.name))),
        OptionSyntax(
            name: "system-version", placeholder: "VERSION",
            help: "What UIDevice reports. The default is \(SimulatedDevice.standard.systemVersion)."),
        OptionSyntax(name: "repeatable-time", help: "Have every clock stand still during work, and skip over waits."),
        OptionSyntax(name: "system-fonts", help: "Use all the installed fonts, in place of a fixed set."),
    ]

    private static func package(_ verb: String, summary: String, options: [OptionSyntax], examples: [String])
        -> Subcommand
    {
        let exclusion: OptionSyntax = OptionSyntax(
            name: "exclude", placeholder: "GLOB", help: "Leave out the matching files or folders. May be repeated.",
            completion: .files)
        var subcommand: Subcommand = Subcommand(
            verb, summary: summary,
            discussion:
                "Any other arguments go to 'swift \(verb)', whose status is returned. It needs Swift 6.3 or later.",
            operands: ["[ARGUMENTS...]"], options: options + [exclusion], examples: examples
        ) { arguments, console in
            let driver: URL = try DriverLocator(toolchain: Toolchain()) { console.note($0) }.locate()
            try Tool(driver, [verb] + arguments.operands).takeOver()
        }
        subcommand.passesArgumentsOn = true
        return subcommand
    }
}
