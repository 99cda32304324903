/// The numbers of Khronos's registry for OpenGL ES.
enum GL {
    static let zero: UInt32 = 0
    static let one: UInt32 = 1
    static let oneMinusSourceColor: UInt32 = 0x0301
    static let sourceAlpha: UInt32 = 0x0302
    static let oneMinusSourceAlpha: UInt32 = 0x0303
    static let targetAlpha: UInt32 = 0x0304
    static let oneMinusTargetAlpha: UInt32 = 0x0305
    static let blend: UInt32 = 0x0BE2
    static let dither: UInt32 = 0x0BD0

    static let outOfMemory: UInt32 = 0x0505
    static let contextLost: UInt32 = 0x0507
    static let resetNotification: UInt32 = 0x8256
    static let loseContextOnReset: Int = 0x8252
    static let renderer: UInt32 = 0x1F01
    static let extensions: UInt32 = 0x1F03
    static let maxTextureSize: UInt32 = 0x0D33
    static let commandsComplete: UInt32 = 0x9117

    static let unsignedByte: UInt32 = 0x1401
    static let float: UInt32 = 0x1406
    static let triangleStrip: UInt32 = 0x0005
    static let arrayBuffer: UInt32 = 0x8892
    static let streamDraw: UInt32 = 0x88E0
    static let fragmentShader: UInt32 = 0x8B30
    static let vertexShader: UInt32 = 0x8B31
    static let linkStatus: UInt32 = 0x8B82

    static let texture2D: UInt32 = 0x0DE1
    static let textureBinding2D: UInt32 = 0x8069
    static let texture0: UInt32 = 0x84C0
    static let magnificationFilter: UInt32 = 0x2800
    static let minificationFilter: UInt32 = 0x2801
    static let wrapS: UInt32 = 0x2802
    static let wrapT: UInt32 = 0x2803
    static let linear: UInt32 = 0x2601
    static let linearMipmapLinear: UInt32 = 0x2703
    static let clampToEdge: UInt32 = 0x812F
    static let maxLevel: UInt32 = 0x813D
    static let swizzleRed: UInt32 = 0x8E42
    static let swizzleBlue: UInt32 = 0x8E44
    static let swizzleAlpha: UInt32 = 0x8E45
    static let unpackRowLength: UInt32 = 0x0CF2
    static let unpackAlignment: UInt32 = 0x0CF5
    static let packRowLength: UInt32 = 0x0D02

    static let red: UInt32 = 0x1903
    static let blue: UInt32 = 0x1905
    static let rgba: UInt32 = 0x1908
    static let rgba8: UInt32 = 0x8058
    static let r8: UInt32 = 0x8229
    static let depth24Stencil8: UInt32 = 0x88F0
    static let pvrtc4: UInt32 = 0x8C02
    static let pvrtc2: UInt32 = 0x8C03
    static let etc2: UInt32 = 0x9274
    static let etc2PunchThrough: UInt32 = 0x9276
    static let etc2Alpha: UInt32 = 0x9278
    static let firstASTC: UInt32 = 0x93B0

    static let color: UInt32 = 0x1800
    static let framebuffer: UInt32 = 0x8D40
    static let renderbuffer: UInt32 = 0x8D41
    static let colorAttachment: UInt32 = 0x8CE0
    static let depthStencilAttachment: UInt32 = 0x821A
    static let framebufferComplete: UInt32 = 0x8CD5
}
