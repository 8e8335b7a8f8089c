// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package batchreader

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// BatchReaderAnswer is an auto generated low-level Go binding around an user-defined struct.
type BatchReaderAnswer struct {
	HasCode   bool
	Balance   *big.Int
	Succeeded bool
	Data      []byte
}

// BatchReaderQuestion is an auto generated low-level Go binding around an user-defined struct.
type BatchReaderQuestion struct {
	To   common.Address
	Data []byte
}

// BatchReaderMetaData contains all meta data concerning the BatchReader contract.
var BatchReaderMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"questions\",\"type\":\"tuple[]\",\"internalType\":\"structBatchReader.Question[]\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"Answers\",\"inputs\":[{\"name\":\"answers\",\"type\":\"tuple[]\",\"internalType\":\"structBatchReader.Answer[]\",\"components\":[{\"name\":\"hasCode\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"succeeded\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}]}]",
	ID:  "BatchReader",
	Bin: "0x60806040523461030e576103928038038061001981610312565b92833981019060208183031261030e578051906001600160401b03821161030e57019080601f8301121561030e5781519161005b61005684610337565b610312565b9260208085838152019160051b8301019183831161030e5760208101915b8383106102565785518661008f61005683610337565b9180835261009f601f1991610337565b015f5b8181106102015750505f5b815181101561014d57806100c360019284610369565b516100ce8286610369565b5190838060a01b03815116803b15159031602084015282526020810151805191826100fe575b50505050016100ad565b6040925f9260208493898060a01b039051169101905afa3d15610146573d6101286100568261034e565b9081523d5f602083013e5b60608401521515910152848080806100f4565b6060610133565b8260405180916341a341d360e01b8252602482016020600484015281518091526044830190602060448260051b8601019301915f905b82821061019257505050500390fd5b9193600191939550602060a081926043198a82030186528260608a5180511515845282810151838501526040810151151560408501520151608060608401528051918291826080860152018484015e5f838284010152601f801991011601019601920192018594939192610183565b6040516080810191906001600160401b03831181841017610242576020926040525f81525f838201525f6040820152606080820152828287010152016100a2565b634e487b7160e01b5f52604160045260245ffd5b82516001600160401b03811161030e578201906040828703601f19011261030e5760408051929083016001600160401b038111848210176102425760405260208101516001600160a01b038116810361030e57835260408101516001600160401b03811161030e5760209101019086601f8301121561030e578151926102de6100568561034e565b848152886020868601011161030e575f6020868197828098018386015e8301015283820152815201920191610079565b5f80fd5b6040519190601f01601f191682016001600160401b0381118382101761024257604052565b6001600160401b0381116102425760051b60200190565b6001600160401b03811161024257601f01601f191660200190565b805182101561037d5760209160051b010190565b634e487b7160e01b5f52603260045260245ffdfe",
}

// BatchReader is an auto generated Go binding around an Ethereum contract.
type BatchReader struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *BatchReader) GetABI() abi.ABI {
	return c.abi
}

// NewBatchReader creates a new instance of BatchReader.
func NewBatchReader() *BatchReader {
	parsed, err := BatchReaderMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &BatchReader{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *BatchReader) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor((address,bytes)[] questions) returns()
func (batchReader *BatchReader) PackConstructor(questions []BatchReaderQuestion) []byte {
	enc, err := batchReader.abi.Pack("", questions)
	if err != nil {
		panic(err)
	}
	return enc
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (batchReader *BatchReader) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], batchReader.abi.Errors["Answers"].ID.Bytes()[:4]) {
		return batchReader.UnpackAnswersError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BatchReaderAnswers represents a Answers error raised by the BatchReader contract.
type BatchReaderAnswers struct {
	Answers []BatchReaderAnswer
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Answers((bool,uint256,bool,bytes)[] answers)
func BatchReaderAnswersErrorID() common.Hash {
	return common.HexToHash("0x41a341d3dca6f0f04a56331050120ceab7c9c82f94aac2de3285e6f97da1b047")
}

// UnpackAnswersError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Answers((bool,uint256,bool,bytes)[] answers)
func (batchReader *BatchReader) UnpackAnswersError(raw []byte) (*BatchReaderAnswers, error) {
	out := new(BatchReaderAnswers)
	if err := batchReader.abi.UnpackIntoInterface(out, "Answers", raw); err != nil {
		return nil, err
	}
	return out, nil
}
