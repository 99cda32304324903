/// The numbers of libcurl's header.
enum CurlNumbers {
    enum Option: Int32 {
        case lowSpeedLimit = 19, lowSpeedTime, connectTimeout = 78, noSignal = 99, protocols = 181
        case bodyContext = 10001, url, proxy = 10004, userAgent = 10018, headers = 10023, headerContext = 10029
        case certificates = 10065, acceptEncoding = 10102, bodyFunction = 20011, headerFunction = 20079
        // For asking rather than setting.
        case finalURL = 0x10_0001, redirectURL = 0x10_001F
    }

    static let defaultInitialization: Int = 3
    static let httpAndHTTPS: Int = 3
    /// The results for a body that cannot be unpacked, which differ between libcurl's versions.
    static let encodingFailures: [Int32] = [23, 61]
    /// A message is its kind, its request and its result, each in a word.
    static let resultOffset: Int = 2 * MemoryLayout<Int>.size
}
