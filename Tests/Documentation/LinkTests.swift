import Foundation
import Testing

struct LinkTests {
    @Test func everyLinkLeadsSomewhere() throws {
        let links: [(page: URL, text: String)] = try Page.all().flatMap { page in page.links.map { (page.url, $0) } }
        #expect(!links.isEmpty)
        for (page, text) in links {
            let parts: [String] = text.components(separatedBy: "#")
            let target: URL = parts[0].isEmpty ? page : page.deletingLastPathComponent().appending(path: parts[0])
            let exists: Bool = FileManager.default.fileExists(atPath: target.path)
            #expect(
                try exists && (parts.count == 1 || Page(target).anchors.contains(parts[1])),
                "\(page.lastPathComponent) links to \(text)")
        }
    }

    @Test func theReadmeListsEveryPage() throws {
        let pages: [Page] = try Page.all()
        let listed: Set<String> = Set(pages[0].links)
        #expect(pages.dropFirst().map { "docs/" + $0.url.lastPathComponent }.filter { !listed.contains($0) } == [])
    }
}
