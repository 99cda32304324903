/// The numbers of astcenc's header.
enum ASTCNumbers {
    static let lowDynamicRange: Int32 = 1
    static let decompressOnly: UInt32 = 1 << 4
    static let byteSamples: UInt32 = 0
    static let bgraSwizzle: [Int32] = [2, 1, 0, 3]
    /// More bytes than `astcenc_config` needs.
    static let settingsRoom: Int = 1024
}
