import Foundation

/// The kinds of video in which what is transparent comes out black. ``ClipFormat`` has these and more.
public enum VideoFormat: String, CaseIterable, Sendable {
    /// H.264 in MPEG-4. An odd width or height gains a pixel.
    case mp4
    /// VP9 in WebM. An odd width or height gains a pixel.
    case webm
    /// A GIF that loops, with a palette for each frame.
    case gif

    /// The format that a file's extension names, in either case.
    public init?(of url: URL) { self.init(rawValue: url.pathExtension.lowercased()) }

    /// GIF counts in hundredths of a second, and browsers slow down frames shorter than two of them.
    public var usualFramesPerSecond: Double { ClipFormat(self).usualFramesPerSecond }
}
