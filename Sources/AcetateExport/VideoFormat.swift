import Foundation

/// The kinds of video that are written through the `ffmpeg` program. What is transparent comes out black.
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
    public var usualFramesPerSecond: Double { self == .gif ? 25 : 60 }

    var encoderArguments: [String] {
        // Players assume BT.709, and ffmpeg would convert with BT.601. The sRGB curve is passed through and tagged.
        let color: [String] = [
            "-vf",
            "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=bicubic+accurate_rnd,format=yuv420p",
            "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",
        ]
        switch self {
        case .mp4: return color + ["-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-movflags", "+faststart"]
        case .webm:
            return color + ["-c:v", "libvpx-vp9", "-b:v", "0", "-crf", "26", "-cpu-used", "5", "-row-mt", "1"]
        case .gif:
            // One palette for the whole clip would keep every frame in memory until the end.
            let palettes: String = "format=rgb24,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1"
            return ["-vf", palettes + ":dither=bayer:bayer_scale=4", "-loop", "0"]
        }
    }
}
