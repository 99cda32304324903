import Acetate
import AcetateGL
import AcetateTestSupport
import OpenGLES
import Testing

struct GLLayerTests {
    /// Shows the bound texture upright.
    private func makeProgram(in context: GLContext) throws -> GLuint {
        try context.makeProgram(
            vertexShader: """
                #version 300 es
                out vec2 place;
                void main() {
                    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
                }
                """,
            fragmentShader: """
                #version 300 es
                precision highp float;
                uniform sampler2D picture;
                in vec2 place;
                out vec4 color;
                void main() { color = texture(picture, place); }
                """)
    }

    private func stage(_ backend: RenderBackend) throws -> Stage {
        try Stage(size: CGSize(width: 100, height: 100), options: Stage.Options(backend: backend))
    }

    /// Red, with half-clear blue at the bottom left.
    private func addLayer(to stage: Stage) throws -> GLLayer {
        let layer: GLLayer = GLLayer(context: try GLContext(for: stage))
        stage.perform {
            layer.frame = CGRect(x: 10, y: 10, width: 80, height: 80)
            layer.contentsScale = 2
            layer.cornerRadius = 10
            layer.masksToBounds = true
            layer.drawing = { size in
                glClearColor(1, 0, 0, 1)
                glClear(GLbitfield(GL_COLOR_BUFFER_BIT))
                glEnable(GLenum(GL_SCISSOR_TEST))
                glScissor(0, 0, GLsizei(size.width / 2), GLsizei(size.height / 2))
                glClearColor(0, 0, 128 / 255, 128 / 255)
                glClear(GLbitfield(GL_COLOR_BUFFER_BIT))
                glDisable(GLenum(GL_SCISSOR_TEST))
            }
            stage.rootLayer.addSublayer(layer)
        }
        return layer
    }

    @Test(arguments: [false, true]) func aDrawingIsCompositedUprightAndClipped(usesGL: Bool) throws {
        let stage: Stage = try stage(usesGL ? .gl : .cpu)
        let layer: GLLayer = try addLayer(to: stage)
        let picture: Bitmap = try stage.pixels()
        #expect(
            [picture[30, 30], picture[30, 70], picture[70, 70], picture[10, 10]] == [
                0xFFFF_0000, 0x8000_0080, 0xFFFF_0000, 0,
            ])
        #expect(layer.error == nil && (layer.contents as? CGImage)?.width == 160)
        // Only the CPU needs the pixels to come back.
        #expect((layer.contents as? CGImage)?.isDecoded == !usesGL)

        stage.perform {
            layer.isOpaque = true
            layer.setNeedsDisplay()
        }
        #expect(try stage.pixels(at: 1)[30, 70] == 0xFF00_0080)
    }

    @Test func aLayerThatIsTooLargeSaysSo() throws {
        let stage: Stage = try stage(.gl)
        let layer: GLLayer = try addLayer(to: stage)
        stage.perform { layer.contentsScale = 10_000 }
        stage.perform { layer.setNeedsDisplay() }
        #expect(layer.error?.description.contains("larger than a texture") == true)
    }

    @Test(arguments: ["png", "pvr", "ktx"]) func aLoadedTextureIsItsImage(kind: String) throws {
        let folder: ScratchFolder = try ScratchFolder()
        let stage: Stage = try stage(.gl)
        let context: GLContext = try GLContext(for: stage)
        var image: CGImage = try .randomETC2(format: 0x9274, blockBytes: 8)
        var texture: GLTextureInfo = try context.loadTexture(image)
        if kind != "ktx" {
            try CGImage(bitmap: .gradient(width: 32, height: 32)).write(to: folder["picture.\(kind)"])
            image = try .load(contentsOf: folder["picture.\(kind)"])
            texture = try context.loadTexture(contentsOf: folder["picture.\(kind)"])
        }
        let program: GLuint = try makeProgram(in: context)
        let layer: GLLayer = GLLayer(context: context)
        stage.perform {
            layer.frame = stage.rootLayer.bounds
            layer.drawing = { [texture] _ in
                glUseProgram(program)
                glBindTexture(GLenum(GL_TEXTURE_2D), texture.name)
                glDrawArrays(GLenum(GL_TRIANGLE_STRIP), 0, 4)
            }
            stage.rootLayer.addSublayer(layer)
        }
        #expect(BackendTolerance.mismatch(cpu: try image.stage(drawnBy: .cpu).pixels(), gl: try stage.pixels()) == nil)
        #expect(texture.width == image.width && (kind == "pvr" || texture.isCompressed == (kind == "ktx")))
    }

    @Test func mistakesAreNamed() throws {
        let context: GLContext = try GLContext()
        let error: GLError? = #expect(throws: GLError.self) {
            try context.makeProgram(vertexShader: "#version 300 es\nvoid main() { oops; }", fragmentShader: "")
        }
        #expect(error?.description.contains("oops") == true)
        #expect(throws: ImageError.self) { try context.loadTexture(contentsOf: URL(filePath: "/no/such/file.pvr")) }
    }

    @Test func automaticLeavesAStageWithoutAWindowOnTheCPU() throws {
        #expect(!(try stage(.automatic).currentBackend is GLBackend))
    }
}
