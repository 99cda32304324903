import AcetateDevice

/// Gives a program the screen and fonts that the command line asked for, before any of its own code runs.
enum Simulator {
    /// Those of the packages that Acetate asks for, in the order of fallback.
    private static let fontFiles: [(folder: String, prefix: String)] = [
        ("opentype/inter", "Inter-"), ("truetype/liberation2", "Liberation"), ("truetype/liberation", "Liberation"),
        ("truetype/dejavu", "DejaVuSans."), ("truetype/dejavu", "DejaVuSans-Bold."),
        ("truetype/dejavu", "DejaVuSansMono."),
        ("truetype/dejavu", "DejaVuSansMono-Bold."), ("truetype/noto", "NotoColorEmoji."),
    ]

    static let settings: SimulatorSettings = SimulatorSettings(environment: ProcessInfo.processInfo.environment)

    @section(".init_array") @used private static let start: @convention(c) () -> Void = {
        Simulator.attempt {
            if !Simulator.settings.usesSystemFonts {
                FontLibrary.default = try FontLibrary(files: Simulator.fixedFonts)
            }
            let device: SimulatedDevice = Simulator.settings.device
            UIScreen.device = device
            Simulator.show(try Stage(size: device.size, scale: device.scale, clock: .real))
        }
    }

    static func show(_ stage: Stage) {
        Stage.simulated = stage
        UIScreen.defaultStage = stage
    }

    static func attempt(_ body: () throws -> Void) {
        do { try body() } catch {
            FileHandle.standardError.write(Data("acetate: \(error)\n".utf8))
            exit(1)
        }
    }

    private static var fixedFonts: [URL] {
        fontFiles.flatMap { folder, prefix in
            let path: String = "/usr/share/fonts/\(folder)"
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
            return names.filter { $0.hasPrefix(prefix) }.sorted().map { URL(filePath: "\(path)/\($0)") }
        }
    }
}
