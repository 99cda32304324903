internal import CGLib

/// Names cache files, so that no address can be made to collide with another and none can be read back from disk.
package enum SHA256 {
    /// 64 lower-case hexadecimal digits, of the text as UTF-8.
    package static func digest(_ text: String) -> String {
        let digits: UnsafeMutablePointer<CChar> = g_compute_checksum_for_string(
            G_CHECKSUM_SHA256, text, text.utf8.count)
        defer { g_free(digits) }
        return String(cString: digits)
    }
}
