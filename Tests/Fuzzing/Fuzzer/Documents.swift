import AcetateLayers
import Foundation

@testable import AcetateDocuments

/// Low, so that an input within them is quick, and one that is slow all the same has found work that they do not count.
private let limits: DocumentLimits = {
    var limits: DocumentLimits = DocumentLimits()
    limits.unpackedBytes = 1 << 22
    limits.elements = 20_000
    limits.sharedObjects = 5_000
    limits.layers = 5_000
    limits.imagePixels = 1 << 18
    limits.flipBookBytes = 1 << 20
    limits.pathSegments = 100_000
    return limits
}()

private let spelledTypes: [PropertyType] = [
    .cgFloat, .double, .float, .integer, .unsigned, .boolean, .point, .size, .rect, .color, .transform, .path, .numbers,
    .colorMatrix, .mesh, .timingFunction, .valueFunction,
]

/// Reads the text as every type, and spells each value out again.
func readValues(_ text: String) {
    for type in spelledTypes { _ = ValueText.value(text, as: type).map(ValueText.element) }
}

func readPropertyList(_ input: Data) throws {
    _ = try PropertyList(LoadedFile(name: "input", data: input), limits: limits).xml
}

/// Reads a document and goes through its states. Then it either draws small frames, or makes the XML for saving.
func readDocument(_ input: Data, draws: Bool) throws {
    let document: Document = try Document(data: input, limits: limits)
    guard draws else {
        for state in document.stateNames.prefix(3) { try document.setState(state, animated: true) }
        let writer: CAMLWriter = CAMLWriter(
            destination: "output", library: AssetLibrary(limits: limits, warnings: Warnings()), assets: AssetFolder())
        _ = try writer.element(for: document.rootLayers[0]).xml()
        return
    }
    document.size = CGSize(width: 48, height: 48)
    var options: Stage.Options = Stage.Options(threadCount: 1)
    options.offscreenByteLimit = 16 << 20
    options.replicatedLayerLimit = 5_000
    let stage: Stage = try document.makeStage(options: options)
    if let state = document.stateNames.last { try document.setState(state, at: 1) }
    for time in [0.3, 1.2] { _ = try stage.image(at: time) }
    withExtendedLifetime(document) {}
}
