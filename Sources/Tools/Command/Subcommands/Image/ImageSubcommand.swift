import AcetateCodecs

extension Subcommand {
    static let image: Subcommand = Subcommand(
        "image", summary: "Inspect images, convert them, or compare formats for one.",
        discussion: """
            info FILE prints what the file's header says.

            convert IN OUT writes the format that OUT's extension names, upright and in sRGB. Animations stay \
            animated where the format allows. If IN is a folder, every image under it is converted, in parallel, into \
            the folder OUT.

            compare FILE encodes the image in each format at a range of sizes, and prints the bytes on disk, the time \
            to load and decode, the memory and the PSNR of each.
            """,
        operands: ["info|convert|compare", "FILE", "[OUT]"], options: ImageOptions.all,
        examples: [
            "info photo.heic", "convert photo.heic photo.jpg --max-size 2048 --quality 80",
            "convert photos thumbnails --format webp --max-size 512", "compare artwork.png",
        ]
    ) { arguments, console in
        let verb: String = arguments.operands[0]
        guard ["info", "convert", "compare"].contains(verb) else {
            throw UsageError(unknown: "action", verb, among: ["info", "convert", "compare"])
        }
        guard arguments.operands.count == (verb == "convert" ? 3 : 2) else {
            throw UsageError(verb == "convert" ? "OUT is missing" : "unexpected argument '\(arguments.operands[2])'")
        }
        let options: ImageOptions = try ImageOptions(arguments)
        let input: URL = arguments.file(at: 1)
        switch verb {
        case "info": try console.print(ImageFile(contentsOf: input).summary)
        case "convert":
            try ImageConversion(options: options, console: console).run(from: input, to: arguments.file(at: 2))
        default: try FormatComparison(options: options, console: console).run(input)
        }
    }
}

extension ImageFile {
    fileprivate var summary: String {
        let properties: ImageProperties = properties
        var rows: [(label: String, value: String)] = [
            ("Format", properties.format.name + (properties.variant.map { " (\($0))" } ?? "")),
            ("Size", "\(properties.size)"),
            (
                "Colour",
                "\(properties.colorModel.rawValue)\(properties.hasAlpha ? " with alpha" : ""), \(properties.bitsPerComponent)-bit"
            ),
        ]
        if let profile = properties.profileName { rows.append(("Profile", profile)) }
        if properties.orientation != .up {
            rows.append(("Orientation", "\(properties.orientation.rawValue) (stored as \(properties.storedSize))"))
        }
        if properties.isAnimated {
            let seconds: String = String(
                format: "%.2f s", properties.frameDurations.indices.map(properties.displayDuration).reduce(0, +))
            let plays: String = [0: "for ever", 1: "once"][properties.loopCount] ?? "\(properties.loopCount) times"
            rows.append(("Frames", "\(properties.frameCount) in \(seconds), played \(plays)"))
        } else if properties.frameCount > 1 {
            rows.append(("Pages", "\(properties.frameCount)"))
        }
        if properties.mipmapCount > 1 { rows.append(("Mipmaps", "\(properties.mipmapCount) levels")) }
        rows.append(("File", byteCountText(Double(byteCount)) + (isTruncated ? ", truncated" : "")))
        rows.append(("Decoded", byteCountText(4 * Double(properties.size.width) * Double(properties.size.height))))
        return rows.map { ($0.label + ":").padding(toLength: 13, withPad: " ", startingAt: 0) + $0.value.asOneLine }
            .joined(
                separator: "\n")
    }
}

func byteCountText(_ bytes: Double) -> String {
    if bytes < 1000 { return "\(Int(bytes)) B" }
    return bytes < 1e6 ? String(format: "%.1f kB", bytes / 1e3) : String(format: "%.1f MB", bytes / 1e6)
}
