import AcetateDevice

/// A command line of `acetate build`, `test` or `run`, sorted into Acetate's options and SwiftPM's.
package struct PackageRequest {
    /// A mistake in the command line.
    package struct Mistake: Error, CustomStringConvertible {
        package let description: String
    }

    let verb: String
    private(set) var simulator: SimulatorSettings = SimulatorSettings()
    private(set) var exclusions: [String] = []
    /// For SwiftPM, and after a product's name for the product.
    private(set) var passedOn: [String] = []
    private(set) var packagePath: String = "."
    private(set) var scratchPath: String?

    package init(verb: String, arguments: [String]) throws(Mistake) {
        self.verb = verb
        var rest: ArraySlice<String> = arguments[...]
        var systemVersion: String = simulator.device.systemVersion
        while let word = rest.popFirst() {
            let name: Substring = word.prefix { $0 != "=" }
            func value() throws(Mistake) -> String {
                guard let text = name == word ? rest.popFirst() : String(word.dropFirst(name.count + 1)) else {
                    throw Mistake(description: "\(name) needs a value")
                }
                return text
            }
            switch name {
            case "--device": simulator.device = try Self.device(named: value())
            case "--system-version": systemVersion = try Self.version(value())
            case "--exclude": exclusions.append(try value())
            case "--package-path": packagePath = try value()
            case "--scratch-path", "--build-path": scratchPath = try value()
            case "--repeatable-time" where name == word: simulator.hasRepeatableTime = true
            case "--linux-references" where name == word: simulator.usesLinuxReferences = true
            case "--system-fonts" where name == word: simulator.usesSystemFonts = true
            case _ where Self.optionsWithValues.contains(word) || word.hasPrefix("-X"): passedOn += [word, try value()]
            case _ where word == "--" || (verb == "run" && !word.hasPrefix("-")):
                passedOn += [word] + rest
                rest = []
            default: passedOn.append(word)
            }
        }
        simulator.device.systemVersion = systemVersion
    }

    /// Those of SwiftPM's whose value could be taken for the name of a product, or for an option.
    private static let optionsWithValues: Set<String> = [
        "-c", "--configuration", "-j", "--jobs", "--filter", "--skip", "--sanitize", "--traits", "--cache-path",
        "--config-path", "--security-path", "-debug-info-format",
    ]

    private static func device(named text: String) throws(Mistake) -> SimulatedDevice {
        guard let device = SimulatedDevice(text) else {
            let names: String = ScreenModel.all.map(\.name).joined(separator: ", ")
            throw Mistake(description: "--device needs a size such as 320x480@2 or one of \(names), not '\(text)'")
        }
        return device
    }

    private static func version(_ text: String) throws(Mistake) -> String {
        guard text.wholeMatch(of: #/\d{1,2}(\.\d{1,2}){0,2}/#) != nil else {
            throw Mistake(description: "--system-version needs a version such as 17.5, not '\(text)'")
        }
        return text
    }
}
