# The pages that show each file of diagrams/, with the chip whose figures it is drawn from.
# A diagram follows the section whose heading opens with `after`, or else the page's lead.
neuroncore:
  caption: One NeuronCore. Only DMA reaches HBM, and only the Tensor, Vector and Scalar Engines reach PSUM.
  pages:
    - {page: arch/engines, chip: trn2}
    - {page: arch/memory-access, chip: trn2, after: Which engine reaches}
    - {page: guides/memory-hierarchy, chip: trn2}
    - {page: arch/trn1, chip: trn1}
    - {page: arch/trn2, chip: trn2}
    - {page: arch/trn3, chip: trn3}
axes:
  caption: A tile in SBUF. An engine works on all of its partitions at once, and steps along the free axis.
  pages:
    - {page: guides/tiling, chip: trn2, after: Partition and free}
    - {page: guides/data-representation, chip: trn2}
matmul:
  caption: Both inputs carry K on the partition axis. The stationary tile's free axis becomes the partition axis of the result.
  pages:
    - {page: api/nki.isa.nc_matmul, chip: trn2, after: Limits}
    - {page: tutorials/matmul, chip: trn2, after: Layout for a matmul}
    - {page: arch/tensor-engine, chip: trn2}
roofline:
  pages:
    - {page: arch/trn1, chip: trn1, after: Peak TFLOPS}
    - {page: arch/trn2, chip: trn2, after: Peak TFLOPS}
    - {page: arch/trn3, chip: trn3, after: Peak TFLOPS}
    - {page: guides/performance, chip: trn2, after: Arithmetic intensity}
