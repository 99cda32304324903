import Foundation

/// What the command line asks of a simulated program, which learns it from the environment.
package struct SimulatorSettings: Equatable, Sendable {
    package var device: SimulatedDevice = .standard
    package var hasRepeatableTime: Bool = false
    package var usesSystemFonts: Bool = false
    /// The package under test, whose reference pictures are protected.
    package var testedPackage: String?
    /// Whether its tests are shown only the references that were made on Linux.
    package var usesLinuxReferences: Bool = false

    package static let timeVariable: String = "ACETATE_REPEATABLE_TIME"

    package init() {}

    package init(environment: [String: String]) {
        device = environment["ACETATE_DEVICE"].flatMap(SimulatedDevice.init) ?? .standard
        device.systemVersion = environment["ACETATE_SYSTEM_VERSION"] ?? device.systemVersion
        hasRepeatableTime = environment[Self.timeVariable] == "1"
        usesSystemFonts = environment["ACETATE_SYSTEM_FONTS"] == "1"
        usesLinuxReferences = environment["ACETATE_LINUX_REFERENCES"] == "1"
        testedPackage = environment["ACETATE_TESTED_PACKAGE"].flatMap { $0.isEmpty ? nil : $0 }
    }

    package var environment: [String: String] {
        [
            "ACETATE_DEVICE": device.name, "ACETATE_SYSTEM_VERSION": device.systemVersion,
            Self.timeVariable: hasRepeatableTime ? "1" : "0", "ACETATE_SYSTEM_FONTS": usesSystemFonts ? "1" : "0",
            "ACETATE_TESTED_PACKAGE": testedPackage ?? "", "ACETATE_LINUX_REFERENCES": usesLinuxReferences ? "1" : "0",
        ]
    }
}
