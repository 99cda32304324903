@_exported import AcetateDocuments
@_exported import AcetateInstruments
