//! Compiled kernels, loaded into a runtime.

use std::collections::HashMap;
use std::ffi::c_void;
use std::ptr::{self, null_mut};

use serde::{Deserialize, Serialize};

use super::runtime::{Runtime, call};
use crate::codeobj::{bundle_of, is_bundle};
use crate::device::Vendor;
use crate::device::fault::Result;
use crate::device::kernels::{BLOCK_THREADS, NAMES};
use crate::device::sys::driver::{Dim3, FAT_BINARY_MAGIC, FatBinary, Handle, HipProgram};
use crate::device::sys::terminated;

/// How code reaches the runtime.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub enum Linkage {
    #[default]
    Module,
    /// As a library that hipcc built for `target` registers itself. HIP reports a missing target
    /// differently this way, and this is the way that a PyTorch extension takes.
    Program { target: String },
}

pub(super) struct Code {
    functions: HashMap<&'static str, Handle>,
    program: Option<HipProgram>,
}

impl Code {
    pub fn load(runtime: &Runtime, image: &[u8], linkage: &Linkage) -> Result<Self> {
        match linkage {
            Linkage::Module => Self::module(runtime, image),
            Linkage::Program { .. } if is_bundle(image) => Self::program(runtime, image),
            Linkage::Program { target } => Self::program(runtime, &bundle_of(&[(target, image)])),
        }
    }

    fn module(runtime: &Runtime, image: &[u8]) -> Result<Self> {
        let (driver, mut module) = (&runtime.driver, null_mut());
        // SAFETY: the image is a compiler's whole output, and lives for good.
        unsafe { call!(runtime, driver.load_module, &mut module, keep(image))? };
        let mut functions = HashMap::new();
        for name in NAMES {
            let (symbol, mut function) = (terminated(name)?, null_mut());
            // SAFETY: the module was just loaded, and the name is terminated.
            unsafe {
                call!(
                    runtime,
                    driver.function,
                    &mut function,
                    module,
                    symbol.as_ptr()
                )?
            };
            functions.insert(name, function);
        }
        Ok(Self {
            functions,
            program: None,
        })
    }

    fn program(runtime: &Runtime, bundle: &[u8]) -> Result<Self> {
        let program = HipProgram::load(&runtime.library, Vendor::Amd)?;
        let wrapper = Box::leak(Box::new(FatBinary {
            magic: FAT_BINARY_MAGIC,
            version: 1,
            bundle: keep(bundle),
            unused: ptr::null(),
        }));
        // SAFETY: the wrapper and its bundle are laid out as clang's are, and live for good.
        let modules = unsafe { (program.register_binary.call)(wrapper) };
        let mut functions = HashMap::new();
        for name in NAMES {
            // The runtime knows a kernel by the address of its host stub. Any address of its own will do.
            let symbol = terminated(name)?.into_raw();
            let (register, stub, none) =
                (program.register_function.call, symbol.cast(), null_mut());
            // SAFETY: these are the arguments that clang passes, and the name lives for good.
            unsafe {
                register(
                    modules, stub, symbol, symbol, !0, none, none, none, none, none,
                )
            };
            functions.insert(name, stub);
        }
        Ok(Self {
            functions,
            program: Some(program),
        })
    }

    /// # Safety
    /// `arguments` point to values of the types that the kernel takes, which are valid for it.
    pub unsafe fn launch(
        &self,
        runtime: &Runtime,
        name: &str,
        blocks: u32,
        arguments: &mut [*mut c_void],
    ) -> Result<()> {
        let (function, arguments) = (self.functions[name], arguments.as_mut_ptr());
        let (threads, none) = (BLOCK_THREADS as u32, null_mut());
        let Some(program) = &self.program else {
            let launch = runtime.driver.launch;
            // SAFETY: the caller's promise.
            let status = unsafe {
                (launch.call)(
                    function,
                    blocks,
                    1,
                    1,
                    threads,
                    1,
                    1,
                    0,
                    none,
                    arguments,
                    null_mut(),
                )
            };
            return runtime.check(launch.name, status);
        };
        let (grid, block) = (Dim3(blocks, 1, 1), Dim3(threads, 1, 1));
        // SAFETY: the caller's promise.
        unsafe {
            call!(
                runtime,
                program.launch,
                function,
                grid,
                block,
                arguments,
                0,
                none
            )
        }
    }
}

/// An aligned copy that is never freed, since a runtime may read an image long after loading it.
fn keep(image: &[u8]) -> *const c_void {
    let words = vec![0u64; image.len().div_ceil(8)].leak();
    bytemuck::cast_slice_mut(words)[..image.len()].copy_from_slice(image);
    words.as_ptr().cast()
}
