/// One message from an app to its renderer: the format's version, the resources that are released, and any commit.
///
/// Messages build on those before them, so each must reach the decoder, and in order.
package struct CommitMessage: Sendable {
    /// Rises with any change to what is written, the order of an enumeration's cases included.
    package static let version: Int = 1

    package var bytes: [UInt8]
    /// Images that travel beside the bytes, for a channel that has a cheaper way to move pixels.
    package var attachments: [CGImage]

    package init(bytes: [UInt8], attachments: [CGImage] = []) {
        self.bytes = bytes
        self.attachments = attachments
    }
}
