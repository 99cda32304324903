/// A linked pair of shaders. It lasts as long as its context.
final class GLProgram {
    let name: UInt32
    private var locations: [String: Int32] = [:]

    init(vertex: String, fragment: String) throws(GLError) {
        let program: UInt32 = gl.createProgram()
        var log: String = ""
        for (kind, source) in [(GL.vertexShader, vertex), (GL.fragmentShader, fragment)] {
            let shader: UInt32 = gl.createShader(kind)
            source.withCString { gl.shaderSource(shader, 1, [$0], nil) }
            gl.compileShader(shader)
            log += Self.log { gl.getShaderInfoLog(shader, $0, nil, $1) }
            gl.attachShader(program, shader)
            gl.deleteShader(shader)
        }
        gl.linkProgram(program)
        var isLinked: Int32 = 0
        gl.getProgramiv(program, GL.linkStatus, &isLinked)
        guard isLinked != 0 else {
            if log.isEmpty { log = Self.log { gl.getProgramInfoLog(program, $0, nil, $1) } }
            gl.deleteProgram(program)
            throw GLError("cannot compile a shader: \(log.trimmingCharacters(in: .whitespacesAndNewlines))")
        }
        name = program
    }

    func use() { gl.useProgram(name) }

    // The program must be in use. A uniform that it lacks is ignored.

    func set(_ uniform: String, _ value: Int) { gl.uniform1i(location(uniform), Int32(value)) }

    func set(_ uniform: String, _ values: [Float]) { gl.uniform1fv(location(uniform), Int32(values.count), values) }

    func set(_ uniform: String, _ rect: IntRect) {
        gl.uniform4i(location(uniform), Int32(rect.minX), Int32(rect.minY), Int32(rect.maxX), Int32(rect.maxY))
    }

    private func location(_ uniform: String) -> Int32 {
        if let known = locations[uniform] { return known }
        let found: Int32 = gl.getUniformLocation(name, uniform)
        locations[uniform] = found
        return found
    }

    private static func log(_ fill: (Int32, UnsafeMutablePointer<CChar>) -> Void) -> String {
        var text: [CChar] = Array(repeating: 0, count: 4096)
        fill(Int32(text.count), &text)
        return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
