import AcetateTestSupport
import Foundation
import Testing

struct DoctorTests {
    private func report(with environment: [String]) throws -> [String] {
        let run: ToolRun = try ToolRun(
            ["env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"] + environment + [CommandResult.executable.path, "doctor"])
        #expect(run.status == 0)
        return run.text.split(separator: "\n").map { $0.split(separator: " ").joined(separator: " ") }
    }

    @Test func whatTheTestsInstallIsFound() throws {
        let missing: [String] = try report(with: []).filter { $0.hasPrefix("missing") }
        #expect(
            missing.count == 1 && missing.allSatisfy { $0.contains("Display") && $0.contains("xvfb") }, "\(missing)")
    }

    @Test func whatIsMissingComesWithAdvice() throws {
        let folder: ScratchFolder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        try Data("<fontconfig/>".utf8).write(to: folder["fonts.conf"])
        let lines: [String] = try report(with: ["PATH=/nowhere", "FONTCONFIG_FILE=\(folder["fonts.conf"].path)"])
        for (subject, advice) in [("Video", "package ffmpeg"), ("Font: system", "fonts-inter"), ("Swift", "swift.org")]
        {
            #expect(lines.contains { $0.hasPrefix("missing \(subject)") && $0.contains(advice) }, "\(lines)")
        }
    }

    @Test func anFFmpegWithoutAnEncoderIsNamed() throws {
        let folder: ScratchFolder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        try Data("#!/bin/sh\nffmpeg \"$@\" | grep -v libx264\n".utf8).write(to: folder["lean"])
        try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: folder["lean"].path)
        let lines: [String] = try report(with: ["ACETATE_FFMPEG=\(folder["lean"].path)"])
        #expect(lines.contains { $0.hasPrefix("missing Video: .mp4") && $0.contains("libx264") }, "\(lines)")
        #expect(lines.contains("ok Video: .webm libvpx-vp9, libopus"))
    }
}
