/// A profile as a command prints and writes it, in a form that can pass between processes.
package struct ProfileRendition: Codable, Sendable {
    /// What is wanted of a profile.
    package struct Order: Codable, Sendable {
        package var findingCount: Int = 5
        package var wantsJSON: Bool = false
        package var wantsPage: Bool = false
        package var wantsTrace: Bool = false
        /// As `Budget` reads them.
        package var budgets: [String] = []

        package init() {}
    }

    package let title: String
    package let frameCount: Int
    /// Text, or one line of JSON.
    package let printed: String
    package let page: String?
    package let trace: Data?
    /// The limits that were passed.
    package let excesses: [String]

    package init(_ profile: Profile, title: String, _ order: Order) throws {
        self.title = title
        frameCount = profile.frames.count
        printed =
            order.wantsJSON
            ? String(decoding: try profile.json(), as: UTF8.self).asOneLine : profile.text(findings: order.findingCount)
        page = order.wantsPage ? try profile.html(title: title) : nil
        trace = order.wantsTrace ? try profile.trace() : nil
        excesses = order.budgets.compactMap { Budget($0) }.flatMap(profile.excesses).map(\.description)
    }
}
