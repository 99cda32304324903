extension IndexPath {
    /// The path of an item in a collection view.
    public init(item: Int, section: Int) { self = [section, item] }

    /// The path of a row in a table view.
    public init(row: Int, section: Int) { self = [section, row] }

    /// The first index.
    public var section: Int {
        get { self[0] }
        set { self[0] = newValue }
    }

    /// The second index.
    public var item: Int {
        get { self[1] }
        set { self[1] = newValue }
    }

    /// The same as `item`.
    public var row: Int {
        get { item }
        set { item = newValue }
    }
}
