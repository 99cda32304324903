import Foundation

/// The readers of untrusted bytes that Acetate has written itself.
enum Parser: String {
    case values, caml, frames, plist, caar, zip, lottie, commits, server, recording
    case jpng, pvr, ktx, cgbi, apng, exif, gif, webp, tiff

    static let chosen: Parser = {
        let name: String = ProcessInfo.processInfo.environment["ACETATE_FUZZ"] ?? ""
        guard let parser = Parser(rawValue: name) else { fatalError("ACETATE_FUZZ must name a parser") }
        return parser
    }()

    var readsText: Bool { [.values, .caml, .frames, .lottie].contains(self) }

    func read(_ input: Data) throws {
        switch self {
        case .values: readValues(String(decoding: input, as: UTF8.self))
        case .plist: try readPropertyList(input)
        case .caml, .caar, .zip: try readDocument(input, draws: false)
        case .frames: try readDocument(input, draws: true)
        case .lottie: try readDocument(input, draws: !input.count.isMultiple(of: 4))
        case .commits: try readCommits(input)
        case .server: try speakToServer(input)
        case .recording: try readRecording(input)
        case .jpng: try readImage(input, among: [.jpng])
        case .pvr: try readImage(input, among: [.pvr])
        case .ktx: try readImage(input, among: [.ktx, .astc])
        case .cgbi, .apng: try readImage(input.withRightPNGChecksums, among: [.png])
        case .exif: try readMetadata(input)
        case .gif: try readImage(input, among: [.gif])
        case .webp: try readImage(input, among: [.webp])
        case .tiff: try readImage(input, among: [.tiff])
        }
    }
}
