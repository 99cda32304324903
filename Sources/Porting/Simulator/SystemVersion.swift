// swift-format-ignore-file: AlwaysUseLowerCamelCase

import AcetateDevice

private let systemVersion: [Int] =
    Simulator.settings.device.systemVersion.split(separator: ".").map { Int($0) ?? 0 } + [0, 0, 0]

/// For rewritten code: `#available(iOS …)`.
public func _systemIsAtLeast(_ major: Int, _ minor: Int = 0, _ patch: Int = 0) -> Bool {
    (systemVersion[0], systemVersion[1], systemVersion[2]) >= (major, minor, patch)
}

extension ProcessInfo {
    /// For rewritten code: the simulated system's version, where Foundation would give the kernel's.
    public var _operatingSystemVersion: OperatingSystemVersion {
        OperatingSystemVersion(
            majorVersion: systemVersion[0], minorVersion: systemVersion[1], patchVersion: systemVersion[2])
    }

    /// For rewritten code: compares that with `version`.
    public func _isOperatingSystemAtLeast(_ version: OperatingSystemVersion) -> Bool {
        _systemIsAtLeast(version.majorVersion, version.minorVersion, version.patchVersion)
    }
}
