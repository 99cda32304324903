@_exported import AcetateChannels
@_exported import AcetateInstruments
