import Testing

@testable import AcetateGLBackend

struct ShaderTests {
    /// Some drivers reserve the names of later versions even in a shader that asks for 3.00.
    @Test func noShaderTakesANameThatALaterVersionBuildsIn() throws {
        let filters: [Shader.Filter] = [.halve, .convolve, .enlarge, .colorMatrix, .boxShadow, .present]
        let tiers: [Shader.Tier] = [.colors, .images, .everything, .blending]
        let shaders: [Shader] = filters.map(Shader.filter) + tiers.map { .items($0, samplers: Batch.mostTextures) }
        func newest(_ source: String) -> String { source.replacing("#version 300 es", with: "#version 320 es") }
        try GLDevice().whileCurrent { () throws(GLError) in
            for shader in shaders {
                #expect(newest(shader.fragmentSource) != shader.fragmentSource)
                _ = try GLProgram(vertex: newest(shader.vertexSource), fragment: newest(shader.fragmentSource))
            }
        }
    }
}
