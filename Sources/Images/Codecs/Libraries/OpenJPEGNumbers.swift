/// The numbers of OpenJPEG's header.
enum OpenJPEGNumbers {
    static let bareCodestream: Int32 = 0
    static let jp2Container: Int32 = 2
    static let sRGB: Int32 = 1
    static let sYCC: Int32 = 3
    /// More bytes than either structure of parameters needs.
    static let parametersRoom: Int = 1 << 15

    /// Offsets in `opj_dparameters_t`.
    enum Decoding {
        static let halvings: Int = 0
    }

    /// Offsets in `opj_cparameters_t`.
    enum Encoding {
        static let allocatesByRate: Int = 20
        static let allocatesByQuality: Int = 28
        static let layerCount: Int = 4796
        static let firstLayerDecibels: Int = 5200
        static let resolutionCount: Int = 5600
        static let isIrreversible: Int = 5616
        static let transformsColor: Int = 18698
    }
}
