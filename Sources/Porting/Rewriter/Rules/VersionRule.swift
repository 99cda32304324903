import SwiftSyntax

/// Makes questions about the system's version get the simulated device's answer.
final class VersionRule: Rule {
    private static let replaced: Set<String> = ["operatingSystemVersion", "isOperatingSystemAtLeast"]

    /// The condition stays, always true on Linux, since result builders treat it specially.
    override func visitPost(_ node: AvailabilityConditionSyntax) {
        let platforms: [PlatformVersionSyntax] = node.availabilityArguments.compactMap {
            $0.argument.as(PlatformVersionSyntax.self)
        }
        guard let version = platforms.first(where: { $0.platform.text == "iOS" })?.version?.oneLine else { return }
        let test: String = "_systemIsAtLeast(\(version.split(separator: ".").joined(separator: ", ")))"
        if node.availabilityKeyword.text == "#available" {
            file.insert(", \(test)", after: node)
        } else {
            file.replace(node, with: "!\(test)")
        }
    }

    override func visitPost(_ node: MemberAccessExprSyntax) {
        let name: TokenSyntax = node.declName.baseName
        guard Self.replaced.contains(name.text), let base = node.base?.oneLine,
            base.hasSuffix("processInfo") || base == "ProcessInfo()"
        else { return }
        file.insert("_", before: name)
    }
}
