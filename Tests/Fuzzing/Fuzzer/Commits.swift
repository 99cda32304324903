import AcetateDocuments
import AcetateWire
import Foundation

/// Reads messages that each follow two bytes of length, and draws a small frame after each commit that is admitted.
func readCommits(_ input: Data) throws {
    var settings: RenderSettings = RenderSettings(width: 32, height: 32, threadCount: 1)
    settings.offscreenByteLimit = 16 << 20
    settings.replicatedLayerLimit = 2_000
    settings.particleLimit = .inAll(2_000)
    let compositor: Compositor = try Compositor(settings: settings)
    let decoder: CommitDecoder = CommitDecoder()
    var rest: Data = input
    while let low = rest.popFirst(), let high = rest.popFirst() {
        let bytes: [UInt8] = Array(rest.prefix(Int(low) | Int(high) << 8))
        rest = rest.dropFirst(bytes.count)
        guard let commit = try decoder.decode(CommitMessage(bytes: bytes)) else { continue }
        // Sound values can ask for any amount of drawing, which a renderer meets with a deadline.
        StopCondition(deadline: .now + .milliseconds(200)).apply {
            if !compositor.apply(commit) { rest = Data() }
            _ = try? compositor.renderFrame(at: commit.time + 0.4)
        }
    }
}

/// Replaces each document in the folder by the commits that show it, move its last layer and take one away.
func replaceDocumentsWithCommits(in folder: URL) throws {
    for file in try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
    where file.lastPathComponent.hasPrefix("seed-") {
        guard let document = try? Document(data: Data(contentsOf: file)) else { continue }
        let stage: Stage = try Stage(size: CGSize(width: 32, height: 32))
        let encoder: CommitEncoder = CommitEncoder()
        var output: Data = Data()
        stage.commitObserver = { commit in
            let bytes: [UInt8] = encoder.encode(commit).bytes
            output += [UInt8(truncatingIfNeeded: bytes.count), UInt8(truncatingIfNeeded: bytes.count >> 8)] + bytes
        }
        stage.perform { stage.rootLayer.addSublayer(document.layer) }
        var layers: [CALayer] = []
        document.layer.forEachLayer { layer, _ in layers.append(layer) }
        stage.perform { layers.last.map(stage.rootLayer.addSublayer) }
        stage.perform {
            stage.rootLayer.add(CATransition(), forKey: nil)
            layers[layers.count / 2].removeFromSuperlayer()
        }
        try output.write(to: file)
    }
}
