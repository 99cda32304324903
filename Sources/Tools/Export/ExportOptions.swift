import Foundation

/// How a clip is written. Each format reads the options that concern it.
public struct ExportOptions: Sendable {
    /// How long an encoder looks for a smaller file, by x264's names.
    public enum Preset: String, CaseIterable, Sendable {
        case ultrafast, superfast, veryfast, faster, fast, medium, slow, slower, veryslow

        /// The entry for this preset, from a list with one for each.
        func choose(from values: [Int]) -> Int { values[Self.allCases.prefix { $0 != self }.count] }
    }

    /// Nil for the one that the file's extension names.
    public var format: ClipFormat?
    /// Gives WebM alpha. ProRes, APNG and WebP always have it, and it is an error for MP4 and GIF, which cannot.
    public var keepsAlpha: Bool
    /// From 0 to 1: higher is truer and larger. Nil is 0.75 for video, and 0.85 for WebP and JPEG.
    public var quality: Double?
    /// For MP4, WebM and PNG: slower gives a smaller file.
    public var preset: Preset
    /// It runs by the stage's time, and is cut or padded with silence to the clip's length. Only movies can have one.
    public var sound: Soundtrack?
    /// The share of the frames to write; nil for all.
    public var part: ExportPart?
    /// Leaves a file alone if it exists. Since files appear whole, this resumes work that was interrupted.
    public var skipsExisting: Bool = false
    /// When to give up with `StageError.deadlinePassed`.
    public var deadline: ContinuousClock.Instant?
    /// The `ffmpeg` to run.
    public var program: String = VideoWriter.defaultProgram

    /// The given settings, and the defaults for the rest.
    public init(
        format: ClipFormat? = nil, keepsAlpha: Bool = false, quality: Double? = nil, preset: Preset = .veryfast,
        sound: Soundtrack? = nil, part: ExportPart? = nil
    ) {
        self.format = format
        self.keepsAlpha = keepsAlpha
        self.quality = quality
        self.preset = preset
        self.sound = sound
        self.part = part
    }

    package var imageOptions: ImageEncodingOptions {
        var options: ImageEncodingOptions = ImageEncodingOptions()
        options.quality = quality ?? options.quality
        options.compressionLevel = preset.choose(from: [1, 3, options.compressionLevel, 6, 7, 8, 9, 10, 12])
        return options
    }

    package func skips(_ url: URL) -> Bool {
        var status: stat = stat()
        return skipsExisting && stat(url.path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    }

    /// The format to write at `url`, or to memory. It throws if that cannot do what the options ask.
    package func checkedFormat(for url: URL?) throws -> ClipFormat {
        let name: String = url?.relativePath ?? "video"
        guard let format = format ?? url.flatMap(ClipFormat.init(of:)) else {
            throw ExportError("\(name): a clip's name must end in .mp4, .webm, .mov, .gif, .apng or .webp")
        }
        if let quality, !(0...1).contains(quality) { throw ExportError("\(name): the quality must be from 0 to 1") }
        if keepsAlpha, format == .mp4 || format == .gif {
            throw ExportError("\(name): .\(format) cannot keep alpha; use .mov, .webm, .apng or .webp")
        }
        if sound != nil, !format.isMovie {
            throw ExportError("\(name): .\(format) cannot hold sound; use .mp4, .webm or .mov")
        }
        if part != nil, !format.isMovie {
            throw ExportError(
                "\(name): .\(format) cannot be joined from parts; use .mp4, .webm, .mov or numbered pictures")
        }
        return format
    }
}
