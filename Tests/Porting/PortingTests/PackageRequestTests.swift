import AcetateDevice
import Testing

@testable import AcetateDriver

@Suite struct PackageRequestTests {
    @Test func swiftPMsOptionsArePassedOnInOrder() throws {
        let words: [String] = [
            "-c", "release", "--device=320x480@2", "--filter", "--exclude", "--exclude", "Old", "-v",
        ]
        let request: PackageRequest = try PackageRequest(verb: "test", arguments: words)
        #expect(request.passedOn == ["-c", "release", "--filter", "--exclude", "-v"])
        #expect(request.exclusions == ["Old"])
        #expect(request.simulator.device.size == CGSize(width: 320, height: 480))
        #expect(SimulatorSettings(environment: request.simulator.environment) == request.simulator)
    }

    @Test func whatFollowsAProductIsTheProducts() throws {
        let request: PackageRequest = try PackageRequest(
            verb: "run", arguments: ["--device", "ipad", "App", "--device", "x"])
        #expect(request.passedOn == ["App", "--device", "x"])
    }

    @Test(arguments: [["--device"], ["--device", "0x0@2"], ["--device", "9999x1@1"], ["--system-version", "new"]])
    func aMistakeIsRefused(words: [String]) {
        #expect(throws: PackageRequest.Mistake.self) { try PackageRequest(verb: "test", arguments: words) }
    }

    @Test(arguments: [
        ("Old", true), ("./Sources/Old/", true), ("*View.swift", true), ("View.swift", false), ("home", false),
    ])
    func anExclusionMatchesFilesAndFolders(pattern: String, matches: Bool) {
        let root: URL = URL(filePath: "/home/Kit")
        let settings: BuildSettings = BuildSettings(
            sdk: root, toolchain: root, package: root, scratch: root, exclusions: [pattern], resources: "")
        #expect(settings.excludes("/home/Kit/Sources/Old/MapView.swift") == matches)
    }
}
