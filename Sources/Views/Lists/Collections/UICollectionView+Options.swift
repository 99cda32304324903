extension UICollectionView {
    /// Which way a flow layout scrolls.
    public enum ScrollDirection: Int, Sendable {
        case vertical, horizontal
    }

    /// What layout attributes stand for.
    public enum ElementCategory: UInt, Sendable {
        case cell, supplementaryView, decorationView
    }

    /// Where in the view an item is to be brought, along one axis or both.
    public struct ScrollPosition: OptionSet, Sendable {
        /// One bit for each place.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Brings the item to the top of the view.
        public static let top: ScrollPosition = ScrollPosition(rawValue: 1)
        /// Halfway down.
        public static let centeredVertically: ScrollPosition = ScrollPosition(rawValue: 2)
        /// Brings the item to the bottom of the view.
        public static let bottom: ScrollPosition = ScrollPosition(rawValue: 4)
        /// Brings the item to the left of the view.
        public static let left: ScrollPosition = ScrollPosition(rawValue: 8)
        /// Halfway across.
        public static let centeredHorizontally: ScrollPosition = ScrollPosition(rawValue: 16)
        /// Brings the item to the right of the view.
        public static let right: ScrollPosition = ScrollPosition(rawValue: 32)

        func alignment(fromBit first: UInt) -> Alignment? {
            zip([Alignment.start, .center, .end], first...).first { rawValue >> $1 & 1 == 1 }?.0
        }
    }

    /// The kind of a flow layout's headers.
    public static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    /// The kind of its footers.
    public static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"
}
