import Testing

@testable import AcetateCodecs
@testable import AcetateImagePipeline

struct ImageHeaderTests {
    @Test func libavif() {
        let offsets: AVIFNumbers = AVIFNumbers(isVersion1: headerValue("AVIF_VERSION_MAJOR") > 0)
        expect(AVIFNumbers.rotationFlag, is: "AVIF_TRANSFORM_IROT")
        expect(AVIFNumbers.mirrorFlag, is: "AVIF_TRANSFORM_IMIR")
        expect(AVIFNumbers.bgraFormat, is: "AVIF_RGB_FORMAT_BGRA")
        expect(offsets.strictFlags, is: "offsetof(avifDecoder, strictFlags)")
        expect(offsets.image, is: "offsetof(avifDecoder, image)")
        expect(offsets.imageCount, is: "offsetof(avifDecoder, imageCount)")
        expect(offsets.alphaPresent, is: "offsetof(avifDecoder, alphaPresent)")
        expect(offsets.width, is: "offsetof(avifImage, width)")
        expect(offsets.height, is: "offsetof(avifImage, height)")
        expect(offsets.depth, is: "offsetof(avifImage, depth)")
        expect(offsets.profile, is: "offsetof(avifImage, icc.data)")
        expect(offsets.profileLength, is: "offsetof(avifImage, icc.size)")
        expect(offsets.primaries, is: "offsetof(avifImage, colorPrimaries)")
        expect(offsets.transfer, is: "offsetof(avifImage, transferCharacteristics)")
        expect(offsets.transformFlags, is: "offsetof(avifImage, transformFlags)")
        expect(offsets.rotation, is: "offsetof(avifImage, irot)")
        expect(offsets.mirror, is: "offsetof(avifImage, imir)")
        expect(offsets.targetDepth, is: "offsetof(avifRGBImage, depth)")
        expect(offsets.targetFormat, is: "offsetof(avifRGBImage, format)")
        expect(offsets.targetPixels, is: "offsetof(avifRGBImage, pixels)")
        expect(offsets.targetBytesPerRow, is: "offsetof(avifRGBImage, rowBytes)")
        expect(offsets.duration, is: "offsetof(avifImageTiming, duration)")
        if offsets.isVersion1 { expect(offsets.repetitionCount, is: "offsetof(avifDecoder, repetitionCount)") }
        #expect(AVIFNumbers.structureRoom >= headerValue("sizeof(avifRGBImage)"))
        #expect(AVIFNumbers.structureRoom >= headerValue("sizeof(avifImageTiming)"))
    }

    @Test func libheif() {
        expect(HEIFNumbers.hevcCompression, is: "heif_compression_HEVC")
        expect(HEIFNumbers.rgbColorSpace, is: "heif_colorspace_RGB")
        expect(HEIFNumbers.interleavedRGBA, is: "heif_chroma_interleaved_RGBA")
        expect(HEIFNumbers.interleavedChannel, is: "heif_channel_interleaved")
        expect(HEIFNumbers.unsupportedCodec, is: "heif_suberror_Unsupported_codec")
        expect(HEIFNumbers.pluginFailure, is: "heif_error_Plugin_loading_error")
        expect(HEIFNumbers.ColorCodes.primaries, is: "offsetof(heif_color_profile_nclx, color_primaries)")
        expect(HEIFNumbers.ColorCodes.transfer, is: "offsetof(heif_color_profile_nclx, transfer_characteristics)")
    }

    @Test func astcenc() {
        expect(ASTCNumbers.lowDynamicRange, is: "ASTCENC_PRF_LDR")
        expect(ASTCNumbers.decompressOnly, is: "ASTCENC_FLG_DECOMPRESS_ONLY")
        expect(ASTCNumbers.byteSamples, is: "ASTCENC_TYPE_U8")
        expect(ASTCNumbers.bgraSwizzle[0], is: "ASTCENC_SWZ_B")
        expect(ASTCNumbers.bgraSwizzle[1], is: "ASTCENC_SWZ_G")
        expect(ASTCNumbers.bgraSwizzle[2], is: "ASTCENC_SWZ_R")
        expect(ASTCNumbers.bgraSwizzle[3], is: "ASTCENC_SWZ_A")
        #expect(ASTCNumbers.settingsRoom >= headerValue("sizeof(astcenc_config)"))
    }

    @Test func openJPEG() {
        expect(OpenJPEGNumbers.bareCodestream, is: "OPJ_CODEC_J2K")
        expect(OpenJPEGNumbers.jp2Container, is: "OPJ_CODEC_JP2")
        expect(OpenJPEGNumbers.sRGB, is: "OPJ_CLRSPC_SRGB")
        expect(OpenJPEGNumbers.sYCC, is: "OPJ_CLRSPC_SYCC")
        expect(OpenJPEGNumbers.Decoding.halvings, is: "offsetof(opj_dparameters_t, cp_reduce)")
        expect(OpenJPEGNumbers.Encoding.allocatesByRate, is: "offsetof(opj_cparameters_t, cp_disto_alloc)")
        expect(OpenJPEGNumbers.Encoding.allocatesByQuality, is: "offsetof(opj_cparameters_t, cp_fixed_quality)")
        expect(OpenJPEGNumbers.Encoding.layerCount, is: "offsetof(opj_cparameters_t, tcp_numlayers)")
        expect(OpenJPEGNumbers.Encoding.firstLayerDecibels, is: "offsetof(opj_cparameters_t, tcp_distoratio)")
        expect(OpenJPEGNumbers.Encoding.resolutionCount, is: "offsetof(opj_cparameters_t, numresolution)")
        expect(OpenJPEGNumbers.Encoding.isIrreversible, is: "offsetof(opj_cparameters_t, irreversible)")
        expect(OpenJPEGNumbers.Encoding.transformsColor, is: "offsetof(opj_cparameters_t, tcp_mct)")
        #expect(OpenJPEGNumbers.parametersRoom >= headerValue("sizeof(opj_dparameters_t)"))
        #expect(OpenJPEGNumbers.parametersRoom >= headerValue("sizeof(opj_cparameters_t)"))
    }

    @Test func libtiff() {
        expect(LibTIFF.rgbPhotometric, is: "PHOTOMETRIC_RGB")
        expect(TIFFDirectory.Tag.subfileType.rawValue, is: "TIFFTAG_SUBFILETYPE")
        expect(TIFFDirectory.Tag.width.rawValue, is: "TIFFTAG_IMAGEWIDTH")
        expect(TIFFDirectory.Tag.height.rawValue, is: "TIFFTAG_IMAGELENGTH")
        expect(TIFFDirectory.Tag.bitsPerSample.rawValue, is: "TIFFTAG_BITSPERSAMPLE")
        expect(TIFFDirectory.Tag.compression.rawValue, is: "TIFFTAG_COMPRESSION")
        expect(TIFFDirectory.Tag.photometric.rawValue, is: "TIFFTAG_PHOTOMETRIC")
        expect(TIFFDirectory.Tag.stripOffsets.rawValue, is: "TIFFTAG_STRIPOFFSETS")
        expect(TIFFDirectory.Tag.orientation.rawValue, is: "TIFFTAG_ORIENTATION")
        expect(TIFFDirectory.Tag.samplesPerPixel.rawValue, is: "TIFFTAG_SAMPLESPERPIXEL")
        expect(TIFFDirectory.Tag.rowsPerStrip.rawValue, is: "TIFFTAG_ROWSPERSTRIP")
        expect(TIFFDirectory.Tag.stripByteCounts.rawValue, is: "TIFFTAG_STRIPBYTECOUNTS")
        expect(TIFFDirectory.Tag.planarConfiguration.rawValue, is: "TIFFTAG_PLANARCONFIG")
        expect(TIFFDirectory.Tag.predictor.rawValue, is: "TIFFTAG_PREDICTOR")
        expect(TIFFDirectory.Tag.tileOffsets.rawValue, is: "TIFFTAG_TILEOFFSETS")
        expect(TIFFDirectory.Tag.tileByteCounts.rawValue, is: "TIFFTAG_TILEBYTECOUNTS")
        expect(TIFFDirectory.Tag.extraSamples.rawValue, is: "TIFFTAG_EXTRASAMPLES")
        expect(TIFFDirectory.Tag.iccProfile.rawValue, is: "TIFFTAG_ICCPROFILE")
    }

    @Test func libcurl() {
        expect(CurlNumbers.Option.lowSpeedLimit.rawValue, is: "CURLOPT_LOW_SPEED_LIMIT")
        expect(CurlNumbers.Option.lowSpeedTime.rawValue, is: "CURLOPT_LOW_SPEED_TIME")
        expect(CurlNumbers.Option.connectTimeout.rawValue, is: "CURLOPT_CONNECTTIMEOUT")
        expect(CurlNumbers.Option.noSignal.rawValue, is: "CURLOPT_NOSIGNAL")
        expect(CurlNumbers.Option.protocols.rawValue, is: "CURLOPT_PROTOCOLS")
        expect(CurlNumbers.Option.bodyContext.rawValue, is: "CURLOPT_WRITEDATA")
        expect(CurlNumbers.Option.url.rawValue, is: "CURLOPT_URL")
        expect(CurlNumbers.Option.proxy.rawValue, is: "CURLOPT_PROXY")
        expect(CurlNumbers.Option.userAgent.rawValue, is: "CURLOPT_USERAGENT")
        expect(CurlNumbers.Option.headers.rawValue, is: "CURLOPT_HTTPHEADER")
        expect(CurlNumbers.Option.headerContext.rawValue, is: "CURLOPT_HEADERDATA")
        expect(CurlNumbers.Option.certificates.rawValue, is: "CURLOPT_CAINFO")
        expect(CurlNumbers.Option.acceptEncoding.rawValue, is: "CURLOPT_ACCEPT_ENCODING")
        expect(CurlNumbers.Option.bodyFunction.rawValue, is: "CURLOPT_WRITEFUNCTION")
        expect(CurlNumbers.Option.headerFunction.rawValue, is: "CURLOPT_HEADERFUNCTION")
        expect(CurlNumbers.Option.finalURL.rawValue, is: "CURLINFO_EFFECTIVE_URL")
        expect(CurlNumbers.Option.redirectURL.rawValue, is: "CURLINFO_REDIRECT_URL")
        expect(CurlNumbers.defaultInitialization, is: "CURL_GLOBAL_DEFAULT")
        expect(CurlNumbers.encodingFailures[0], is: "CURLE_WRITE_ERROR")
        expect(CurlNumbers.encodingFailures[1], is: "CURLE_BAD_CONTENT_ENCODING")
        expect(CurlNumbers.httpAndHTTPS, is: "CURLPROTO_HTTP | CURLPROTO_HTTPS")
        expect(CurlNumbers.resultOffset, is: "offsetof(CURLMsg, data.result)")
    }
}
