import Acetate
import OpenGLES

/// A textured cube, whose turn is a property that Core Animation can animate.
final class CubeLayer: GLLayer {
    @LayerManaged var turn: CGFloat

    private let program: GLuint
    private let texture: GLTextureInfo

    /// Makes each vertex from its number, so the example needs no buffers.
    private static let vertexShader: String = """
        #version 300 es
        uniform float turn;
        out vec2 place;
        out float light;

        vec3 turned(vec3 point) {
            point.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * point.xz;
            return vec3(point.x, mat2(0.88, 0.48, -0.48, 0.88) * point.yz);
        }

        void main() {
            const vec3 normals[6] = vec3[](
                vec3(0, 0, 1), vec3(1, 0, 0), vec3(0, 0, -1), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0));
            vec3 normal = normals[gl_InstanceID], up = gl_InstanceID < 4 ? vec3(0, 1, 0) : vec3(0, 0, -1);
            place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
            vec3 point = turned(normal + cross(up, normal) * (2.0 * place.x - 1.0) + up * (1.0 - 2.0 * place.y));
            light = 0.6 + 0.4 * max(turned(normal).z, 0.0);
            gl_Position = vec4(point.xy * 3.0, -point.z, 6.0 - point.z);
        }
        """

    private static let fragmentShader: String = """
        #version 300 es
        precision mediump float;
        uniform sampler2D picture;
        in vec2 place;
        in float light;
        out vec4 color;

        void main() { color = vec4(texture(picture, place).rgb * light, 1.0); }
        """

    init(context: GLContext, texture: GLTextureInfo) throws {
        program = try context.makeProgram(vertexShader: Self.vertexShader, fragmentShader: Self.fragmentShader)
        self.texture = texture
        super.init(context: context)
    }

    override init(layer: Any) {
        guard let original = layer as? CubeLayer else { preconditionFailure("not a cube") }
        program = original.program
        texture = original.texture
        super.init(layer: layer)
    }

    required init?(coder: NSCoder) { nil }

    override class func needsDisplay(forKey key: String) -> Bool { key == "turn" || super.needsDisplay(forKey: key) }

    override func draw(in context: GLContext, pixelSize: CGSize) {
        glClearColor(0, 0, 0, 0)
        glClear(GLbitfield(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT))
        glEnable(GLenum(GL_DEPTH_TEST))
        glUseProgram(program)
        glBindTexture(GLenum(GL_TEXTURE_2D), texture.name)
        glUniform1f(glGetUniformLocation(program, "turn"), Float((presentation() ?? self).turn))
        glDrawArraysInstanced(GLenum(GL_TRIANGLE_STRIP), 0, 4, 6)
    }
}
