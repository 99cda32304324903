import Foundation

/// The kinds of file that hold a whole clip. Alpha is always straight.
public enum ClipFormat: String, CaseIterable, Sendable {
    /// H.264 in MPEG-4, over black. An odd width or height gains a pixel.
    case mp4
    /// VP9 in WebM, over black unless `ExportOptions.keepsAlpha`. An odd width or height gains a pixel.
    case webm
    /// ProRes 4444 with alpha, in QuickTime.
    case mov
    /// A GIF that loops, over black. Above 50 frames a second, frames are left out.
    case gif
    /// An animated PNG with alpha that loops. It needs no ffmpeg.
    case apng
    /// An animated WebP with alpha that loops. It needs no ffmpeg. Above 90 frames a second, frames are left out.
    case webp

    /// The format that a file's extension names, in either case.
    public init?(of url: URL) { self.init(rawValue: url.pathExtension.lowercased()) }

    /// The same format, from the shorter list.
    public init(_ format: VideoFormat) {
        self =
            switch format {
            case .mp4: .mp4
            case .webm: .webm
            case .gif: .gif
            }
    }

    /// GIF counts in hundredths of a second, and browsers slow down frames shorter than two of them.
    public var usualFramesPerSecond: Double { self == .gif ? 25 : 60 }

    /// Whether it can hold sound, and be joined from parts.
    public var isMovie: Bool { [.mp4, .webm, .mov].contains(self) }

    /// Whether the extension may also name a single picture.
    package var isImage: Bool { self == .apng || self == .webp }

    /// The ending of the arguments of any ffmpeg that writes this format to its standard output.
    var outputArguments: [String] {
        (self == .mp4 ? ["-movflags", "+faststart"] : [])
            + ["-f", rawValue, "-y", ChildProcess.path(ofDescriptor: STDOUT_FILENO)]
    }
}
