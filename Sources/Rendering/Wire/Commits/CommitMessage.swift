/// One message from an app to its renderer: the format's version, the resources that are released, and any commit.
///
/// Messages build on those before them, so each must reach the decoder, and in order.
package struct CommitMessage: Sendable {
    /// Rises with any change to what is written, the order of an enumeration's cases included. Recordings keep
    /// these bytes, so each version that has been released must stay readable.
    package static let version: Int = 1

    package var bytes: [UInt8]
    /// The images that the bytes name by place, since each channel has its own best way to move pixels. Nil stands for
    /// one that could not be decoded.
    package var attachments: [CGImage?]

    package init(bytes: [UInt8], attachments: [CGImage?] = []) {
        self.bytes = bytes
        self.attachments = attachments
    }
}
