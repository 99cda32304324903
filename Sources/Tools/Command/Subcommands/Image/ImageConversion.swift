import AcetateCodecs

/// `acetate image convert`.
struct ImageConversion {
    private struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    private struct Item {
        let input: URL
        let output: URL
        let format: ImageFormat
    }

    let options: ImageOptions
    let console: Console

    func run(from input: URL, to output: URL) throws {
        guard input.isFolder else {
            let item: Item =
                output.isFolder
                ? item(for: input, in: output)
                : Item(input: input, output: output, format: try options.format ?? .forWriting(to: output))
            try InputFiles([input]).check(output: item.output)
            return try convert(item)
        }
        let items: [Item] = try items(in: input, to: output)
        try InputFiles(items.map(\.input)).check(outputs: items.map(\.output))
        try InputFiles.checkDistinct(outputs: items.map(\.output))
        let tally: Locked<(done: Int, failed: Int)> = Locked((0, 0))
        DispatchQueue.concurrentPerform(iterations: items.count) { index in
            do {
                let folder: URL = items[index].output.deletingLastPathComponent()
                try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
                try convert(items[index])
            } catch {
                console.note(error.localizedDescription)
                tally.withLock { $0.failed += 1 }
            }
            tally.withLock { tally in
                tally.done += 1
                console.showProgress("Converting", done: tally.done, total: items.count)
            }
        }
        let failed: Int = tally.withLock { $0.failed }
        if failed > 0 { throw Failure(description: "\(failed) of \(items.count) images could not be converted") }
        console.endProgress()
        try console.print(
            "Converted \(items.count) \(items.count == 1 ? "image" : "images") into \(output.relativePath)")
    }

    private func convert(_ item: Item) throws {
        let file: ImageFile = try ImageFile(contentsOf: item.input)
        let output: AtomicFile = try AtomicFile(item.output)
        let properties: ImageProperties = file.properties
        let keepsFrames: Bool = item.format == .tiff || (properties.isAnimated && item.format.holdsSeveralFrames)
        if properties.frameCount > 1, !keepsFrames {
            console.warn("\(item.input.relativePath): only the first of its \(properties.frameCount) frames is kept")
        }
        var encoding: ImageEncodingOptions = options.encoding
        encoding.loopCount = properties.loopCount
        let durations: [Double] = (0..<(keepsFrames ? properties.frameCount : 1)).map(properties.displayDuration)
        let data: Data = try ImageError.naming(item.output.relativePath) {
            try item.format.encode(frameDurations: properties.frameCount == 1 ? [0] : durations, options: encoding) {
                try file.image(at: $0, options: options.decoding)
            }
        }
        try output.append(data)
        try output.commit()
    }

    /// Without `--format` an image keeps its format, or becomes a PNG if that cannot be written.
    private func item(for input: URL, in folder: URL, keepingExtension: Bool = false) -> Item {
        let own: ImageFormat? = ImageFormat(pathExtension: input.pathExtension).flatMap { $0.isWritable ? $0 : nil }
        let format: ImageFormat = options.format ?? own ?? .png
        let stem: String = (keepingExtension ? input : input.deletingPathExtension()).lastPathComponent
        let name: String = format == own ? input.lastPathComponent : stem + "." + format.pathExtensions[0]
        return Item(input: input, output: folder.appending(path: name), format: format)
    }

    /// Hidden files are passed over, and so is an output folder inside the input.
    private func items(in input: URL, to output: URL) throws -> [Item] {
        let root: String = input.resolvingSymlinksInPath().path
        let outputPath: String = output.resolvingSymlinksInPath().path
        guard root != outputPath else { throw UsageError("IN and OUT are the same folder") }
        let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: root).sorted().filter { path in
            let isEarlierOutput: Bool =
                outputPath.hasPrefix(root + "/") && "\(root)/\(path)".hasPrefix(outputPath + "/")
            let url: URL = input.appending(path: path)
            return !isEarlierOutput && !("/" + path).contains("/.")
                && ImageFormat(pathExtension: url.pathExtension) != nil && !url.isFolder
        }
        guard !paths.isEmpty else { throw Failure(description: "\(input.relativePath): there are no images in it") }
        func item(_ path: String, keepingExtension: Bool) -> Item {
            self.item(
                for: input.appending(path: path), in: output.appending(path: path).deletingLastPathComponent(),
                keepingExtension: keepingExtension)
        }
        // a.png and a.jpg become a.png.webp and a.jpg.webp, so that neither replaces the other.
        let plain: [Item] = paths.map { item($0, keepingExtension: false) }
        let claims: [String: [Item]] = Dictionary(grouping: plain, by: \.output.path)
        return zip(paths, plain).map { claims[$1.output.path]?.count == 1 ? $1 : item($0, keepingExtension: true) }
    }
}

extension URL {
    fileprivate var isFolder: Bool { access(path + "/", F_OK) == 0 }
}
