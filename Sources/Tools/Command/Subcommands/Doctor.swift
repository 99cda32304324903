import AcetateExport
import AcetateGL
import AcetateImagePipeline
import AcetateToolchain
import AcetateWindow

extension Subcommand {
    static let doctor: Subcommand = Subcommand(
        "doctor", summary: "Say what is installed, and how to get the rest.",
        discussion: """
            Nothing that it looks for is needed to render a picture without text, so the status is 0 either way. \
            Package names are Debian's.
            """
    ) { _, console in
        let checks: [Check] = Check.video + Check.fonts + Check.images + Check.screen + [.toolchain]
        let width: Int = checks.map(\.subject.count).max() ?? 0
        for check in checks {
            let subject: String = check.subject.padding(toLength: width, withPad: " ", startingAt: 0)
            switch Result(catching: check.find) {
            case .success(let found): try console.print("ok       \(subject)  \(found.asOneLine)")
            case .failure(let error):
                let advice: String = (error as? ImageError)?.reason ?? "\(error)"
                try console.print("missing  \(subject)  \(advice.asOneLine)")
            }
        }
    }
}

/// Something optional, and the way to find it. An error says how to get it.
private struct Check {
    private struct Absence: Error, CustomStringConvertible {
        let description: String
    }

    let subject: String
    let find: () throws -> String

    static var video: [Check] {
        let program: String = VideoWriter.defaultProgram
        let advice: String = "video needs '\(program)' and its ffprobe; install the package ffmpeg"
        guard let ffmpeg = try? InstalledFFmpeg(program: program) else {
            return [Check(subject: "Video") { throw Absence(description: advice) }]
        }
        let formats: [Check] = [ClipFormat.mp4, .webm, .mov].map { format in
            Check(subject: "Video: .\(format)") { try ffmpeg.requiredEncoders(for: format).joined(separator: ", ") }
        }
        return [Check(subject: "Video") { ffmpeg.version }] + formats
    }

    static var fonts: [Check] {
        let installed: [String] = FontLibrary.system.familyNames
        let standIns: [(role: String, family: String, package: String)] = [
            ("system", "Inter", "fonts-inter"), ("Helvetica", "Liberation Sans", "fonts-liberation2"),
            ("fallback", "DejaVu Sans", "fonts-dejavu-core"), ("emoji", "Noto Color Emoji", "fonts-noto-color-emoji"),
            ("symbols", "Material Icons", "fonts-material-design-icons-iconfont"),
        ]
        return standIns.map { font in
            Check(subject: "Font: \(font.role)") {
                if installed.contains(font.family) { return font.family }
                throw Absence(description: "there is no \(font.family); install the package \(font.package)")
            }
        }
    }

    static var images: [Check] {
        optionalImageFormats.map { Check(subject: "Images: \($0.name)", find: $0.check) }
            + [Check(subject: "Images: over HTTP", find: CurlTransport.library.requiredName)]
    }

    static var screen: [Check] {
        let display: Check = Check(subject: "Display") {
            do { return try StageWindow.displayKind() } catch WindowError.noDisplay {
                throw Absence(description: "\(WindowError.noDisplay); use a desktop, or xvfb-run from the package xvfb")
            }
        }
        return [display, Check(subject: "OpenGL ES") { try GLContext().renderer }]
    }

    static var toolchain: Check {
        Check(subject: "Swift") {
            do { return try Toolchain().identity } catch {
                throw Absence(description: "\(error); see https://www.swift.org/install/linux")
            }
        }
    }
}
