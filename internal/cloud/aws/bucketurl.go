package aws

// FolderURL is where the folder at an s3:// URL is asked for: at the endpoint,
// or if that is "" at AWS' own for the region. The folder's name is not escaped.
func FolderURL(s3URL, endpoint, region string) (bucketURL, folder string, err error) {
	st, err := new(Client).OpenStore(s3URL)
	if err != nil {
		return "", "", err
	}
	b := st.(*bucket)
	return b.location(endpoint, region), b.Folder, nil
}
